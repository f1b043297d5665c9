import { defineConfig } from "vite";
import { installableApp } from "./build/app.ts";
import { libraryDefaults } from "./build/defaults.ts";
import { licenses } from "./build/licenses.ts";
import { packedFiles } from "./build/pack.ts";

export default defineConfig({
  base: "./",
  appType: "mpa",
  plugins: [packedFiles(), libraryDefaults(), licenses(), installableApp()],
  build: {
    // The page's security policy allows no data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: false,
    // Packing takes seconds, which is no cause for a warning.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  preview: { host: "127.0.0.1" },
});
