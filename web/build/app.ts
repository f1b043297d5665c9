import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** The manifest and the service worker, which make the page an app that opens with no network. */
export function installableApp(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    registerType: "prompt",
    includeManifestIcons: false,
    manifest: {
      name: "Parlour",
      short_name: "Parlour",
      description: "Anagrams, Raindrops and tic-tac-toe, worked out in your own browser.",
      theme_color: "#1f4a3e",
      background_color: "#f6f1e6",
      icons: [192, 512].map((side) => ({
        src: `icon-${side}.png`,
        sizes: `${side}x${side}`,
        type: "image/png",
      })),
    },
    workbox: {
      // The `.dat` files are left out: the page keeps each one when it first needs it.
      globPatterns: ["**/*.{html,js,css,woff2,svg,png,txt,engine}"],
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}
