import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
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
      // A host may answer with an error page, which must fail the install and not be kept.
      manifestTransforms: [(entries) => ({ manifest: entries.map(withIntegrity) })],
      // The clean-up would take the caches of copies in folders below this one for its own.
      cleanupOutdatedCaches: false,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}

/** Only the assets get a hash, since some hosts add to the pages that they serve. */
function withIntegrity<Entry extends { url: string }>(entry: Entry): Entry {
  if (!entry.url.startsWith("assets/")) return entry;
  const hash = createHash("sha256").update(readFileSync(`dist/${entry.url}`));
  // With a revision, the file is fetched past the browser's cache, which may hold such a page.
  return { ...entry, revision: "1", integrity: `sha256-${hash.digest("base64")}` };
}
