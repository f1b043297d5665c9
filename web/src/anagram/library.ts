// The word list in use: the built-in one, fetched when it is first needed, or a local file.

import address from "../../generated/english.dat?url";
import type { Fields } from "../address";
import { action, byId, onFile, setText } from "../dom";
import { unpacked } from "../download";
import type { Ask } from "../engine/engine";
import type { Source } from "../engine/jobs";
import { showNotice } from "../notice";
import { counted, reason, sentence } from "../text";
import type { Host } from "./panel";

const LARGEST_MB = 256;
const BUILT_IN = "The built-in list, which is English.";

export class Library {
  readonly #description = byId("list-description", HTMLElement);
  readonly #back = action("use-built-in", () => this.#choose(undefined));
  #download: Promise<Blob> | undefined;
  #builtIn: Source | undefined;
  #own: (Source & { name: string }) | undefined;
  #filesRead = 0;

  constructor(private readonly onChange: () => void) {
    this.#description.textContent = BUILT_IN;
    onFile("list-file", async (file) => {
      try {
        const bytes = await contents(file);
        this.#choose({ id: ++this.#filesRead, bytes, isBuiltIn: false, name: file.name });
      } catch (error) {
        showNotice(`${file.name} cannot be used: ${reason(error)}.`);
      }
    });
  }

  async source(signal: AbortSignal, host: Host): Promise<Source> {
    const ready = this.#own ?? this.#builtIn;
    if (ready) return ready;
    host.say("Fetching the word list…");
    // A download that fails is forgotten, so that the next question tries again.
    this.#download ??= unpacked(address, "the word list").finally(
      () => (this.#download = undefined),
    );
    this.#builtIn = { id: 0, bytes: await this.#download, isBuiltIn: true };
    signal.throwIfAborted();
    return this.#builtIn;
  }

  /** Says how somebody's own list was read, which depends on the alphabet. */
  async describe(ask: Ask, form: Fields): Promise<void> {
    if (!this.#own) return;
    const { name } = this.#own;
    const { size, notes } = await ask("describe", this.#own, form);
    const heading = `${name}: ${counted(size, "entry", "entries")}.`;
    setText(this.#description, [heading, ...notes.map(reason).map(sentence)].join(" "));
  }

  #choose(own: (Source & { name: string }) | undefined): void {
    this.#own = own;
    this.#description.textContent = own?.name ?? BUILT_IN;
    if (!own) byId("list-file", HTMLInputElement).focus();
    this.#back.hidden = !own;
    byId("built-in-options", HTMLElement).hidden = Boolean(own);
    this.onChange();
  }
}

/** A copy, which stays readable if the file is changed or moved. */
async function contents(file: File): Promise<Blob> {
  if (file.size > LARGEST_MB * 2 ** 20) throw new Error(`it is over the limit of ${LARGEST_MB} MB`);
  return new Blob([await file.arrayBuffer()]);
}
