// All that a worker can be asked. The page imports only the types of this file.

import { type AnagramForm, check, Computer, explain, grid, initSync, WordList } from "#wasm";

/** The bytes of a word list. A blob passes to a worker without being copied. */
export interface Source {
  id: number;
  bytes: Blob;
  isBuiltIn: boolean;
}

let kept: { key: string; list: WordList } | undefined;
let opponent: Computer | undefined;

/** The list is read again only when it, or the alphabet, has changed. */
async function wordList(source: Source, form: AnagramForm): Promise<WordList> {
  const key = JSON.stringify([source.id, form.lang, form["keep-accents"]]);
  if (kept?.key !== key) {
    kept?.list.free();
    kept = undefined;
    const bytes = new Uint8Array(await source.bytes.arrayBuffer());
    const list = source.isBuiltIn ? WordList.builtIn(bytes, form) : WordList.own(bytes, form);
    kept = { key, list };
  }
  return kept.list;
}

function computer(): Computer {
  return (opponent ??= new Computer(Math.random() * 2 ** 32));
}

export const jobs = {
  start: (module: WebAssembly.Module) => void initSync({ module }),

  check,
  checkListed: async (source: Source, form: AnagramForm) =>
    (await wordList(source, form)).check(form),
  best: async (source: Source, form: AnagramForm, limit: number, seconds: number) =>
    (await wordList(source, form)).best(form, limit, seconds),
  count: async (source: Source, form: AnagramForm, seconds: number) =>
    (await wordList(source, form)).count(form, seconds),
  rack: async (source: Source, form: AnagramForm, limit: number) =>
    (await wordList(source, form)).rack(form, limit),
  describe: async (source: Source, form: AnagramForm) => {
    const list = await wordList(source, form);
    return { size: list.size(), notes: list.notes() };
  },

  explain,
  grid,

  reply: (record: string, seconds: number) => computer().reply(record, seconds),
  hint: (record: string, seconds: number) => computer().hint(record, seconds),
  values: (record: string, seconds: number) => computer().values(record, seconds),
  review: (record: string, seconds: number) => computer().review(record, seconds),
};

export type Jobs = typeof jobs;

export interface Question {
  job: keyof Jobs;
  args: unknown[];
}

/** After a crash, such as running out of memory, a worker is of no more use. */
export type Reply = { answer: unknown } | { refusal: string } | { crash: string };
