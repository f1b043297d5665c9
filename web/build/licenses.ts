import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

type Notice = [title: string, file: string];

const NOTICES: Notice[] = [
  ["Parlour", "../LICENSE"],
  ["The word list: SCOWL", "../crates/words/data/SCOWL-COPYRIGHT"],
  ["Its word frequencies: CMU Sphinx", "../crates/words/data/SPHINX-COPYRIGHT"],
  ["The phrases and meanings: WordNet", "../crates/knowledge/data/WORDNET-COPYRIGHT"],
  ["The thesaurus, and the Apache License of idb-keyval", "../crates/thesaurus/data/NOTICE"],
  ["The Fraunces typeface", "node_modules/@fontsource-variable/fraunces/LICENSE"],
  ["The Figtree typeface", "node_modules/@fontsource-variable/figtree/LICENSE"],
  ["Workbox", "node_modules/workbox-window/LICENSE"],
  ["idb-keyval", "node_modules/idb-keyval/LICENCE"],
  ["Other crates in this page", "../crates/wasm/NOTICES"],
];

const PACKAGE = /node_modules\/(@[^/]+\/)?[^/]+\//;

/** Gathers the notices that must travel with the page. A missing one fails the build. */
export function licenses(): Plugin {
  return {
    name: "licenses",
    generateBundle(_options, bundle) {
      for (const output of Object.values(bundle)) {
        const paths = output.type === "chunk" ? output.moduleIds : output.originalFileNames;
        for (const path of paths) requireNotice(path);
      }
      const sections = NOTICES.map(
        ([title, file]) => `${title}\n${"=".repeat(title.length)}\n\n${readFileSync(file, "utf8")}`,
      );
      // The byte-order mark tells a browser that it is UTF-8, where the host does not.
      const source = `\uFEFF${sections.join("\n\n")}`;
      this.emitFile({ type: "asset", fileName: "licenses.txt", source });
    },
  };
}

function requireNotice(bundled: string): void {
  const folder = PACKAGE.exec(bundled)?.[0];
  if (folder !== undefined && !NOTICES.some(([, file]) => file.startsWith(folder))) {
    throw new Error(`the page includes ${folder}, so add its notice to web/build/licenses.ts`);
  }
}
