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

/** The large files that a question needs. Somebody's own list needs the built-in one with them. */
interface Extras {
  knowledge?: Blob | undefined;
  builtIn?: Blob | undefined;
  thesaurus?: Blob | undefined;
}

let loaded: { key: string; reading: words.Reading | undefined } | undefined;

/** Reads the list that later jobs search, unless that is done, and returns how an own list was read. */
async function load(source: Source, extras: Extras, form: words.AnagramForm) {
  const { knowledge, builtIn, thesaurus } = extras;
  const key = JSON.stringify([source.id, !knowledge, !thesaurus, form.lang, form["keep-accents"]]);
  if (loaded?.key === key) return loaded.reading;
  loaded = undefined;
  const [{ name, options = {} }, bytes] = [source, await bytesOf(source.bytes)];
  const affixes = source.affixes && (await bytesOf(source.affixes));
  let reading;
  if (name === undefined) words.useBuiltIn(bytes, form);
  else reading = words.useOwn(name, bytes, affixes, options, form);
  const [english, synonyms] = await Promise.all(
    [builtIn, thesaurus].map(async (file) => file && bytesOf(file)),
  );
  if (knowledge) words.useKnowledge(await bytesOf(knowledge), english, synonyms);
  loaded = { key, reading };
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
