// All that a worker can be asked, by module. The page imports only the types of this file.

import * as check from "#wasm/check";
import * as computer from "#wasm/computer";
import * as raindrops from "#wasm/raindrops";
import * as records from "#wasm/records";
import * as words from "#wasm/words";

/** A word list's bytes. A blob passes to a worker without being copied. */
export interface Source {
  id: string;
  bytes: Blob;
  /** The rest is for somebody's own file. */
  name?: string;
  affixes?: Blob | undefined;
  options?: words.ListOptions;
}

let loaded: { key: string; rack: string; reading: words.Reading | undefined } | undefined;

/**
 * Reads the list that later jobs search, unless that is done, and returns how an own list was read.
 * A dictionary with too many forms to hold is read again for each `rack`.
 */
async function load(
  source: Source,
  knowledge: Blob | undefined,
  form: words.AnagramForm,
  rack = "",
) {
  const key = JSON.stringify([source.id, Boolean(knowledge), form.lang, form["keep-accents"]]);
  if (loaded?.key !== key) {
    loaded = undefined;
    loaded = { key, rack: "", reading: await read(source, knowledge, form, "") };
  }
  const before = loaded;
  if (before.reading?.isWhole === false && before.rack !== rack) {
    loaded = undefined;
    await read(source, knowledge, form, rack);
    loaded = { ...before, rack };
  }
  return before.reading;
}

async function read(
  source: Source,
  knowledge: Blob | undefined,
  form: words.AnagramForm,
  rack: string,
) {
  const [{ name, options }, bytes] = [source, await bytesOf(source.bytes)];
  const affixes = source.affixes && (await bytesOf(source.affixes));
  let reading;
  if (name === undefined) words.useBuiltIn(bytes, form);
  else reading = words.useOwn(name, bytes, affixes, { ...options, rack }, form);
  if (knowledge) words.useKnowledge(await bytesOf(knowledge));
  return reading;
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}

export const jobs = { check, words: { ...words, load }, raindrops, computer, records };

export type Jobs = typeof jobs;

export interface Question {
  module: keyof Jobs;
  compiled: WebAssembly.Module;
  job: string;
  args: unknown[];
}

/** After a crash, such as running out of memory, a worker is of no more use. */
export type Reply = { answer: unknown } | { refusal: string } | { crash: string };

/** Before its reply, a long job may send any number of these. */
export interface Progress {
  progress: unknown;
}
