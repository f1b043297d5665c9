// The word list in use: the built-in one, or the user's own, which is kept over a reload.

import type { ListOptions } from "#wasm/words";
import english from "../../generated/english.dat?url";
import knowledge from "../../generated/knowledge.dat?url";
import type { Fields } from "../address";
import { action, byId, onFiles, say, setText } from "../dom";
import { keptDownload } from "../download";
import { type Ask, Engine } from "../engine/engine";
import type { Source } from "../engine/jobs";
import { forget, keep, kept, type KeptFile } from "../files";
import { reveal } from "../sight";
import { askToPersist, browserStore, newId } from "../storage";
import { counted, sentence } from "../text";
import type { Needs } from "./panel";

const LARGEST_MB = 256;
const KEY = "own-list";
/** It is kept apart from the list, so that it is known before the first question is asked. */
const ALPHABET_KEY = "parlour-own-list-alphabet";
const AFFIXES = /\.aff$/i;

const builtIn = keptDownload("english", { address: english, description: "the word list" });
const phrasesAndMeanings = keptDownload("knowledge", {
  address: knowledge,
  description: "the phrases and meanings",
});

const description = byId("list-description", HTMLElement);
const report = byId("list-report", HTMLElement);
const refusal = byId("list-refusal", HTMLElement);
const reading = byId("list-reading", HTMLDetailsElement);
const controls = [...reading.querySelectorAll<HTMLInputElement>("[data-option]")];

interface OwnList {
  words: KeptFile;
  affixes: KeptFile | undefined;
  options: ListOptions;
}

export class WordList {
  #own: Source | undefined;
  #isKept = true;
  /** The files last chosen. If they were refused, other options may yet read them. */
  #offered: Partial<OwnList> = {};
  readonly #restored = this.#restore();
  /** A file is tried in a worker of its own, so that the list in use stays if it is refused. */
  readonly #trial = new Engine({
    stage: reading,
    status: refusal,
    onFailure: () => {
      reading.hidden = !(reading.open = Boolean(this.#offered.words));
      reveal(refusal);
    },
  });
  readonly #back = action("use-built-in", () => this.#forget());

  constructor(
    private readonly form: () => Fields,
    private readonly onChange: () => void,
  ) {
    onFiles("list-file", (files) => {
      showOptions({});
      this.#try(files);
    });
    reading.addEventListener("change", () => this.#try([]));
  }

  /** The name of the user's own file, if that is in use. */
  get name(): string | undefined {
    return this.#own?.name;
  }

  get isDescribed(): boolean {
    return report.hasChildNodes();
  }

  /** The language fields that the user's own list was last used with. */
  get alphabet(): Fields {
    return (browserStore.readJson(ALPHABET_KEY) ?? {}) as Fields;
  }

  keepAlphabet(): void {
    if (!this.#own || !this.#isKept) return;
    const { lang, "keep-accents": accents = "" } = this.form();
    browserStore.write(ALPHABET_KEY, JSON.stringify({ lang, "keep-accents": accents }));
  }

  /** Readies the list in the worker that `ask` reaches. */
  async load(ask: Ask, form: Fields, needs: Needs = {}): Promise<void> {
    await this.#restored;
    const own = this.#own;
    // The phrases and meanings are English. A list in another language may bring its own.
    const [bytes, known] = await Promise.all([
      own?.bytes ?? builtIn(),
      needs.knowledge && form.lang === "en" ? phrasesAndMeanings() : undefined,
    ]);
    const found = await ask(
      "words",
      "load",
      own ?? { id: "built-in", bytes },
      known,
      form,
      needs.rack,
    );
    if (!own || !found) return;
    const warning = this.#isKept ? [] : ["this browser will not keep it over a reload"];
    const summary = `${own.name ?? ""}: ${counted(found.entries, "entry", "entries")}.`;
    setText(description, [summary, ...[...found.notes, ...warning].map(sentence)].join(" "));
    setText(report, found.report);
  }

  async #restore(): Promise<void> {
    const list = await kept<OwnList>(KEY);
    if (!list) return;
    this.#offered = list;
    showOptions(list.options);
    this.#use(sourceOf(list));
  }

  #try(files: File[]): void {
    this.#trial.run(async (ask) => {
      say(refusal, "Reading the file…");
      const { words, affixes } = (this.#offered = await paired(files, this.#offered));
      if (!words) throw new Error("now choose the .dic file that goes with this .aff");
      const list = { words, affixes, options: chosenOptions() };
      const source = sourceOf(list);
      await ask("words", "load", source, undefined, this.form());
      this.#trial.release();
      this.#isKept = await keep(KEY, list);
      // An older list must not come back in its place.
      if (!this.#isKept) await forgetList();
      this.#use(source);
      this.keepAlphabet();
      askToPersist();
    });
  }

  #forget(): void {
    this.#trial.cancel();
    this.#offered = {};
    byId("list-file", HTMLInputElement).focus();
    void forgetList().then(() => this.#use(undefined));
  }

  #use(own: Source | undefined): void {
    this.#own = own;
    say(refusal, "");
    setText(description, own?.name ?? "The built-in list, which is English.");
    setText(report, "");
    this.#back.hidden = reading.hidden = !own;
    byId("built-in-options", HTMLElement).hidden = Boolean(own);
    this.onChange();
  }
}

function forgetList(): Promise<void> {
  browserStore.remove(ALPHABET_KEY);
  return forget(KEY);
}

/** A `.dic` and its `.aff` may be chosen together, or one after the other if their names agree. */
async function paired(files: File[], before: Partial<OwnList>): Promise<Partial<OwnList>> {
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

function sourceOf({ words, affixes, options }: OwnList): Source {
  const bytes = new Blob([words.bytes]);
  return {
    id: newId(),
    bytes,
    name: words.name,
    affixes: affixes && new Blob([affixes.bytes]),
    options,
  };
}

function chosenOptions(): ListOptions {
  return Object.fromEntries(controls.map(({ dataset, value }) => [dataset.option ?? "", value]));
}

function showOptions(options: ListOptions): void {
  for (const control of controls) {
    control.value = options[control.dataset.option as keyof ListOptions] ?? "";
  }
}
