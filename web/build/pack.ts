import { statSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Plugin } from "vite";

/** The packed files are not named `.gz`, which some hosts would unpack on the way. */
const DATA = {
  "english.dat": "../crates/words/data/english.bin",
  "knowledge.dat": "../crates/knowledge/data/knowledge.bin",
  "thesaurus.dat": "../crates/thesaurus/data/thesaurus.bin",
};
const MODULE = "_bg.wasm";

/** Compresses the modules and the data, so that the download is as small on any host. */
export function packedFiles(): Plugin {
  return {
    name: "packed-files",
    async buildStart() {
      const modules = (await readdir("generated")).filter((file) => file.endsWith(MODULE));
      await Promise.all([
        ...modules.map((file) => pack(file.replace(MODULE, ".engine"), `generated/${file}`)),
        ...Object.entries(DATA).map(([name, source]) => pack(name, source)),
      ]);
    },
  };
}

async function pack(name: string, source: string): Promise<void> {
  const packed = `generated/${name}`;
  if ((statSync(packed, { throwIfNoEntry: false })?.mtimeMs ?? 0) > statSync(source).mtimeMs)
    return;
  await writeFile(packed, await promisify(gzip)(await readFile(source), { level: 9 }));
}
