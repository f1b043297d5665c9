// Single words under headings, for a rack, Wordle and Spelling Bee.

import type { Rack, RackWord } from "#wasm/words";
import { refill, steerByArrows } from "../arrows";
import { button, byId, html } from "../dom";
import { counted } from "../text";
import { cutShort, type Host } from "./panel";

export const MOST_SHOWN = 1500;

const showpiece = byId("showpiece");
const shelves = byId("shelves");
steerByArrows(shelves);

/** Draws the words, and returns a sentence that counts them. */
export function shelve(rack: Rack, heading: (word: RackWord) => string, host: Host): string {
  const { words, count, first } = rack;
  const groups = new Map<string, HTMLElement[]>();
  for (const word of words) {
    groups.set(heading(word), [...(groups.get(heading(word)) ?? []), item(word, host)]);
  }
  showpiece.replaceChildren(...first.map(tile));
  refill(shelves, [...groups].map(shelf));
  const part = count > words.length ? ` Here are the first ${counted(words.length, "word")}.` : "";
  return (count === 0 ? "No word fits." : `${counted(count, "word")}.${part}`) + cutShort(rack);
}

export function clearShelves(): void {
  showpiece.replaceChildren();
  shelves.replaceChildren();
}

function tile([letter, isBlank]: [string, boolean]): HTMLElement {
  return html("span", { class: "tile", "data-blank": isBlank }, letter);
}

function shelf([heading, items]: [string, HTMLElement[]]): HTMLElement {
  return html("section", { class: "shelf" }, html("h2", {}, heading), html("ul", {}, ...items));
}

function item({ spelling, blanks }: RackWord, host: Host): HTMLElement {
  const word = button({ class: "word" }, () => host.define(spelling), spelling);
  const unseen = html("span", { class: "unseen" }, " with a blank for ");
  return html("li", {}, word, blanks !== "" && html("small", {}, unseen, blanks));
}
