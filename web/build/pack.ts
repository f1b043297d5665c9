import { readFile, writeFile } from "node:fs/promises";
import { gzipAsync } from "@gfx/zopfli";
import type { Plugin } from "vite";

/** The packed files are not named `.gz`, which some hosts would unpack on the way. */
const SOURCES = {
  "generated/engines.dat": "generated/parlour_bg.wasm",
  "generated/english.dat": "../crates/anagram/data/english.bin",
};

/**
 * Compresses the two large files, so that the download is as small on any host. Zopfli writes
 * ordinary gzip, a little smaller than zlib does.
 */
export function packedFiles(): Plugin {
  return {
    name: "packed-files",
    async buildStart() {
      for (const [packed, source] of Object.entries(SOURCES)) {
        await writeFile(packed, await gzipAsync(await readFile(source), { numiterations: 3 }));
      }
    },
  };
}
