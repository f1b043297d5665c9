import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const LIMIT = 1_000_000;

/** Prints the size of the whole download, compressed as a host would, and fails at 1 MB. */
export function sizeLimit(): Plugin {
  return {
    name: "size-limit",
    writeBundle(_, bundle) {
      let total = 0;
      for (const file of Object.values(bundle)) {
        const size = gzipSync(file.type === "asset" ? file.source : file.code).length;
        console.log(line(size, file.fileName));
        total += size;
      }
      console.log(line(total, "bytes in the whole download, with gzip"));
      if (total >= LIMIT) this.error("the whole download must stay under 1 MB compressed");
    },
  };
}

function line(size: number, label: string): string {
  return `${size.toLocaleString("en").padStart(9)}  ${label}`;
}
