// The user's own word list as it is stored, and as a worker reads it.

import type { ListOptions, Reading } from "#wasm/words";
import type { Source } from "../engine/jobs";
import type { KeptFile } from "../files";
import { attempt, newId } from "../storage";

const LARGEST_MB = 256;
const AFFIXES = /\.aff$/i;
/** As many as there are kinds of option. */
const MOST_CHOICES = 5;

/** Browsers store this, so its fields must stay. */
export interface OwnList {
  /** A list that Parlour 1.1 stored has none. */
  version?: 2;
  words: KeptFile;
  affixes: KeptFile | undefined;
  options: ListOptions;
}

/** A `.dic` and its `.aff` may be chosen together, or one after the other if their names agree. */
export async function paired(files: File[], before: Partial<OwnList>): Promise<Partial<OwnList>> {
  if (files.length === 0) return before;
  const affixes = files.filter(({ name }) => AFFIXES.test(name));
  const lists = files.filter(({ name }) => !AFFIXES.test(name));
  if (affixes.length > 1 || lists.length > 1) {
    throw new Error("choose one word list, or a .dic file together with its .aff");
  }
  const stem = (name = "") => name.replace(/\.(dic|aff)$/i, "");
  const contents = async (file: File | undefined, earlier: KeptFile | undefined) => {
    if (!file) return earlier && stem(earlier.name) === stem(files[0]?.name) ? earlier : undefined;
    if (file.size > LARGEST_MB * 2 ** 20) {
      throw new Error(`${file.name} is over the limit of ${LARGEST_MB} MB`);
    }
    return { name: file.name, bytes: await file.arrayBuffer() };
  };
  return {
    words: await contents(lists[0], before.words),
    affixes: await contents(affixes[0], before.affixes),
  };
}

export function sourceOf({ words, affixes, options }: OwnList): Source {
  const [bytes, aff] = [new Blob([words.bytes]), affixes && new Blob([affixes.bytes])];
  return { id: newId(), bytes, name: words.name, affixes: aff, options };
}

/**
 * Version 1.1 guessed where a file is now refused. This finds the options that say what it guessed.
 * If none do, the list stays as it is.
 */
export async function migrated(
  old: OwnList,
  read: (list: OwnList) => Promise<Reading | undefined>,
): Promise<OwnList> {
  for (const prepare of [(list: OwnList) => list, trimmed]) {
    let list = prepare(old);
    for (let tries = 0; tries <= MOST_CHOICES; tries++) {
      const refusal = (await read(list))?.refusal;
      if (!refusal) return { ...list, version: 2 };
      const [likeliest] = refusal.choices;
      if (!likeliest) break;
      list = { ...list, options: { ...list.options, [likeliest.field]: likeliest.value } };
    }
  }
  return { ...old, version: 2 };
}

/** Without what version 1.1 passed over: bytes that are not text, and a script around a list. */
function trimmed(list: OwnList): OwnList {
  const { words, options } = list;
  const marks: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  const marked = marks[new Uint8Array(words.bytes.slice(0, 2)).join()];
  const decoder = attempt(() => new TextDecoder(marked ?? options.encoding)) ?? new TextDecoder();
  const text = decoder.decode(words.bytes).replaceAll("\uFFFD", "");
  const inScript = /^[^[{]*(?:=|export default)\s*([[{].*[\]}])/s.exec(text)?.[1];
  const bytes = new TextEncoder().encode(asJson(inScript ?? text)).buffer;
  return { ...list, words: { ...words, bytes }, options: { ...options, encoding: "UTF-8" } };
}

/** Mends an array whose strings have single quotes, or a comma after the last. Other text stays. */
function asJson(text: string): string {
  const items = /^\[([^\\]*?),?\s*\]$/.exec(text.trim())?.[1]?.split(",");
  const strings = items?.map((item) => /^(['"])(.*)\1$/s.exec(item.trim())?.[2]);
  return strings && !strings.includes(undefined) ? JSON.stringify(strings) : text;
}
