// What a word means, on a card over the foot of the page.

import type { Meaning } from "#wasm/words";
import type { Fields } from "../address";
import { action, byId, html, say, setText } from "../dom";
import { Engine } from "../engine/engine";
import type { WordList } from "./list";

const card = byId("meaning");
const status = byId("meaning-status");
const senses = byId("senses");

export class MeaningCard {
  #opener: Element | null = null;
  readonly #engine = new Engine({ stage: card, status });

  constructor(private readonly list: WordList) {
    action("close-meaning", () => this.close());
    addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.close();
    });
  }

  show(word: string, form: Fields): void {
    card.hidden = false;
    this.#opener = document.activeElement;
    setText(byId("meaning-word"), word);
    senses.replaceChildren();
    this.#engine.run(async (ask) => {
      say(status, "Looking it up…");
      await this.list.load(ask, form, { knowledge: true });
      const meanings = await ask("words", "define", word, form);
      say(status, meanings.length > 0 ? "" : "No meaning is known for it.");
      senses.replaceChildren(...meanings.map((meaning) => sense(meaning, word)));
    });
  }

  close(): void {
    this.#engine.cancel();
    if (card.matches(":focus-within") && this.#opener instanceof HTMLElement) this.#opener.focus();
    card.hidden = true;
  }
}

function sense(meaning: Meaning, word: string): HTMLElement {
  const { word: headword, part_of_speech: part } = meaning;
  const head = headword !== word && html("b", {}, headword, " ");
  return html("li", {}, head, part && html("i", {}, part, " "), meaning.meaning);
}
