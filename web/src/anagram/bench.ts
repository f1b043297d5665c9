// The words kept so far, and the letters that remain.

import type { Found } from "#wasm/words";
import { copy } from "../clipboard";
import { action, button, byId, html, setChildren } from "../dom";
import { reveal } from "../sight";
import type { Host } from "./panel";

const bench = byId("bench");

export class Bench {
  kept: string[] = [];
  #anagram = "";
  readonly #copy = action("copy-anagram", () => {
    void copy(this.#anagram, byId("anagram-copied"));
  });

  constructor(private readonly host: Host) {}

  /** Takes the kept words from their field, where `_` joins those of one entry. */
  read(field = ""): void {
    this.kept = (field.match(/[^\s,]+/g) ?? []).map((word) => word.replaceAll("_", " "));
  }

  keep(words: string[]): void {
    // The pressed button is about to go, so the focus moves to what stays.
    bench.focus({ preventScroll: true });
    this.host.edit({ include: words.map((word) => word.replace(/[\s,]+/g, "_")).join(" ") });
    reveal(bench.closest(".baize") ?? bench);
  }

  /** The kept words show even with nothing found, so that they can always be put back. */
  draw(found?: Found): void {
    const misfits = found?.misfits.map(({ place }) => place) ?? [];
    this.#anagram = this.kept.filter((_, place) => !misfits.includes(place)).join(" ");
    this.#copy.hidden = found?.remaining.length !== 0;
    const words = this.kept.flatMap((word, place) => [
      place > 0 && this.#swapper(place),
      this.#word(word, place, misfits.includes(place)),
    ]);
    setChildren(bench, words, found && lettersLeft(found.remaining));
  }

  #word(word: string, place: number, isMisfit: boolean): HTMLElement {
    const putBack = () => this.keep(this.kept.toSpliced(place, 1));
    return html(
      "span",
      { class: "kept", "data-misfit": isMisfit },
      button({ "aria-label": `Meaning of ${word}` }, () => this.host.define(word), word),
      button({ "aria-label": `Put back ${word}` }, putBack, "×"),
    );
  }

  #swapper(place: number): HTMLElement {
    const pair = this.kept.slice(place - 1, place + 1);
    const label = `Swap ${pair.join(" and ")}`;
    const swap = () => this.keep(this.kept.toSpliced(place - 1, 2, ...pair.toReversed()));
    return button({ class: "swap", "aria-label": label, title: label }, swap, "⇄");
  }
}

function lettersLeft(letters: string[]): HTMLElement {
  const tiles = letters.map((letter) => html("span", { class: "tile" }, letter));
  const label = `Letters left: ${letters.join(" ") || "none"}`;
  return html("span", { class: "tile-word", role: "img", "aria-label": label }, ...tiles);
}
