import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

type Notice = [title: string, file: string];

interface Crate {
  name: string;
  version: string;
  /** Null for the workspace's own. */
  source: string | null;
  manifest_path: string;
}

const TARGET = "wasm32-unknown-unknown";
const NOTICES: Notice[] = [
  ["Parlour", "../LICENSE"],
  ["The word list: SCOWL", "../crates/anagram/data/SCOWL-COPYRIGHT"],
  ["Its word frequencies: CMU Sphinx", "../crates/anagram/data/SPHINX-COPYRIGHT"],
  ["The phrases and meanings: WordNet", "../crates/knowledge/data/WORDNET-COPYRIGHT"],
  ["The Fraunces typeface", "node_modules/@fontsource-variable/fraunces/LICENSE"],
  ["The Figtree typeface", "node_modules/@fontsource-variable/figtree/LICENSE"],
  ["Workbox", "node_modules/workbox-window/LICENSE"],
  ["idb-keyval", "node_modules/idb-keyval/LICENCE"],
  ["The Apache License, which idb-keyval is under", "node_modules/@eslint/core/LICENSE"],
];

/** Gathers the notices that must travel with the page. */
export function licenses(): Plugin {
  return {
    name: "licenses",
    generateBundle() {
      const sections = [...NOTICES, ...compiledCrates().flatMap(noticesOf)].map(
        ([title, file]) => `${title}\n${"=".repeat(title.length)}\n\n${readFileSync(file, "utf8")}`,
      );
      // The byte-order mark tells a browser that it is UTF-8, where the host does not.
      const source = `\uFEFF${sections.join("\n\n")}`;
      this.emitFile({ type: "asset", fileName: "licenses.txt", source });
    },
  };
}

/** Other people's crates that go into the WebAssembly module. */
function compiledCrates(): Crate[] {
  const tree = cargo(
    `tree -p parlour-wasm -e normal,no-proc-macro --prefix none --target ${TARGET}`,
  );
  const used = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const metadata = cargo(`metadata --format-version 1 --filter-platform ${TARGET}`);
  const { packages } = JSON.parse(metadata) as { packages: Crate[] };
  return packages.filter(({ name, version, source }) => source && used.has(`${name} v${version}`));
}

/** Where Apache is one choice among licences, the page takes another. */
function noticesOf(crate: Crate): Notice[] {
  const folder = dirname(crate.manifest_path);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying)/i.test(file));
  const others = files.filter((file) => !/apache/i.test(file));
  const chosen = others.length > 0 ? others : files;
  return chosen.map((file) => [`The ${crate.name} crate`, join(folder, file)]);
}

function cargo(command: string): string {
  const options = { encoding: "utf8", maxBuffer: Infinity } as const;
  return execFileSync(process.env.CARGO ?? "cargo", ["--quiet", ...command.split(" ")], options);
}
