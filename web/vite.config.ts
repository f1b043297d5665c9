import { defineConfig } from "vite";
import { licenses } from "./build/licenses.ts";
import { packedFiles } from "./build/pack.ts";

export default defineConfig({
  base: "./",
  appType: "mpa",
  plugins: [packedFiles(), licenses()],
  build: {
    // The page's security policy allows no data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: false,
    // Packing takes seconds, which is no cause for a warning.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
});
