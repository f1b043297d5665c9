// The word list in use: the built-in one, or the user's own, which is kept over a reload.

import type { Choice, ListOptions, Reading } from "#wasm/words";
import englishAddress from "../../generated/english.dat?url";
import knowledgeAddress from "../../generated/knowledge.dat?url";
import thesaurusAddress from "../../generated/thesaurus.dat?url";
import type { Fields } from "../address";
import { action, button, byId, onFiles, say, setText } from "../dom";
import { keptDownload } from "../download";
import { type Ask, Engine } from "../engine/engine";
import type { Source } from "../engine/jobs";
import { forget, keep, kept } from "../files";
import { reveal } from "../sight";
import { askToPersist, browserStore } from "../storage";
import { counted, sentence } from "../text";
import { migrated, type OwnList, paired, sourceOf } from "./own-list";
import type { Needs } from "./panel";

const KEY = "own-list";
/** It is kept apart from the list, so that it is known before the first question is asked. */
const ALPHABET_KEY = "parlour-own-list-alphabet";

const english = keptDownload("english", englishAddress, "the word list");
const phrasesAndMeanings = keptDownload("knowledge", knowledgeAddress, "the phrases and meanings");
const synonyms = keptDownload("thesaurus", thesaurusAddress, "the thesaurus");

const choices = byId("list-choices");
const description = byId("list-description");
const report = byId("list-report");
const refusal = byId("list-refusal");
const reading = byId("list-reading", HTMLDetailsElement);
const controls = [...reading.querySelectorAll<HTMLInputElement>("[data-option]")];

export class WordList {
  #own: Source | undefined;
  /** The list in use, if version 1.1 stored it and it has not been read since. */
  #old: OwnList | undefined;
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
      reveal(choices);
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
    if (this.#old) await this.#migrate(ask, this.#old);
    const own = this.#own;
    // The large files are English. A list in another language may bring its own meanings.
    const wantsThesaurus = form.lang === "en" && needs.thesaurus === true;
    const wantsKnowledge = wantsThesaurus || (form.lang === "en" && needs.knowledge);
    const [bytes, knowledge, builtIn, thesaurus] = await Promise.all([
      own?.bytes ?? english(),
      wantsKnowledge ? phrasesAndMeanings() : undefined,
      wantsKnowledge && own ? english() : undefined,
      wantsThesaurus ? synonyms() : undefined,
    ]);
    const source = own ?? { id: "built-in", bytes };
    const found = await ask("words", "load", source, { knowledge, builtIn, thesaurus }, form);
    if (!own || !found) return;
    this.#insistOn(found);
    const warning = this.#isKept ? [] : ["this browser will not keep it over a reload"];
    const summary = `${own.name ?? ""}: ${counted(found.entries, "entry", "entries")}.`;
    setText(description, [summary, ...[...found.notes, ...warning].map(sentence)].join(" "));
    setText(report, found.report);
  }

  async #restore(): Promise<void> {
    const list = await kept<OwnList>(KEY);
    if (!list) return;
    this.#use(list);
    if (!list.version) this.#old = list;
    this.onChange();
  }

  async #migrate(ask: Ask, old: OwnList): Promise<void> {
    const list = await migrated(old, (list) =>
      ask("words", "load", sourceOf(list), {}, this.form()),
    );
    if (this.#old !== old) return;
    this.#use(list);
    await keep(KEY, list);
  }

  #try(files: File[]): void {
    this.#trial.run(async (ask) => {
      say(refusal, "Reading the file…");
      choices.replaceChildren();
      const { words, affixes } = (this.#offered = await paired(files, this.#offered));
      if (!words) throw new Error("now choose the .dic file that goes with this .aff");
      const list: OwnList = { version: 2, words, affixes, options: chosenOptions() };
      this.#insistOn(await ask("words", "load", sourceOf(list), {}, this.form()));
      this.#trial.release();
      this.#isKept = await keep(KEY, list);
      // An older list must not come back in its place.
      if (!this.#isKept) await forgetList();
      this.#use(list);
      this.keepAlphabet();
      askToPersist();
      this.onChange();
    });
  }

  /** Throws a refusal, and offers the options that would settle it. */
  #insistOn(found: Reading | undefined): void {
    if (!found?.refusal) return;
    const offer = ({ field, label, value }: Choice) => {
      const choose = () => {
        showOptions({ ...chosenOptions(), [field]: value });
        this.#try([]);
      };
      return button({}, choose, label);
    };
    choices.replaceChildren(...found.refusal.choices.map(offer));
    byId("anagram-options", HTMLDetailsElement).open = true;
    byId("list-options", HTMLDetailsElement).open = true;
    throw new Error(found.refusal.cause);
  }

  #forget(): void {
    this.#trial.cancel();
    byId("list-file", HTMLInputElement).focus();
    void forgetList().then(() => {
      this.#use(undefined);
      this.onChange();
    });
  }

  #use(list: OwnList | undefined): void {
    const own = (this.#own = list && sourceOf(list));
    this.#old = undefined;
    this.#offered = list ?? {};
    showOptions(list?.options ?? {});
    choices.replaceChildren();
    say(refusal, "");
    setText(description, own?.name ?? "The built-in list, which is English.");
    setText(report, "");
    this.#back.hidden = reading.hidden = !own;
    byId("built-in-options").hidden = Boolean(own);
  }
}

function forgetList(): Promise<void> {
  browserStore.remove(ALPHABET_KEY);
  return forget(KEY);
}

function chosenOptions(): ListOptions {
  return Object.fromEntries(controls.map(({ dataset, value }) => [dataset.option ?? "", value]));
}

function showOptions(options: ListOptions): void {
  for (const control of controls) {
    control.value = options[control.dataset.option as keyof ListOptions] ?? "";
  }
}
