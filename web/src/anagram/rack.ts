// The single words that a rack makes, or that fit a pattern.

import type { RackWord } from "#wasm/words";
import type { Fields } from "../address";
import { inLines, setTabStop, steerByArrows } from "../arrows";
import { button, byId, html } from "../dom";
import { counted } from "../text";
import { type Host, needsOf, type Panel } from "./panel";

const MOST_SHOWN = 1500;

const showpiece = byId("showpiece", HTMLElement);
const shelves = byId("shelves", HTMLElement);
steerByArrows(shelves, inLines);

/** `asRack` turns a puzzle's own fields into those of a rack. */
export function rack(host: Host, prompt: string, asRack = (form: Fields) => form): Panel {
  return {
    async answer(ask, typed, load) {
      const form = asRack(typed);
      if (![form.letters, form.pattern, form.with, form.means].some((text) => text?.trim())) {
        clear();
        host.say(prompt);
        return;
      }
      await load(needsOf(form));
      const { words, count, first } = await ask("words", "rack", form, MOST_SHOWN);
      showpiece.replaceChildren(...first.map(tile));
      const groups = [...grouped(words, form)];
      shelves.replaceChildren(...groups.map(([heading, words]) => shelf(heading, words, host)));
      setTabStop(shelves);
      const part =
        count > words.length ? ` Here are the first ${counted(words.length, "word")}.` : "";
      host.say(count === 0 ? "No word fits." : `${counted(count, "word")}.${part}`);
    },
    clear,
  };
}

function clear(): void {
  showpiece.replaceChildren();
  shelves.replaceChildren();
}

function tile([letter, isBlank]: [string, boolean]): HTMLElement {
  return html("span", { class: "tile", "data-blank": isBlank }, letter);
}

/** The words under headings that suit their order. */
function grouped(words: RackWord[], { sort, means, reuse }: Fields): Map<string, RackWord[]> {
  const heading = ({ length, score, usesEveryLetter }: RackWord) => {
    if (means?.trim()) return "Closest first";
    if (sort === "common") return "Commonest first";
    if (sort === "alphabet") return "A to Z";
    if (sort === "score") return counted(score, "point");
    return reuse && usesEveryLetter ? "Every letter" : counted(length, "letter");
  };
  const groups = new Map<string, RackWord[]>([["Every letter", []]]);
  for (const word of words) groups.set(heading(word), [...(groups.get(heading(word)) ?? []), word]);
  return new Map([...groups].filter(([, words]) => words.length > 0));
}

function shelf(heading: string, words: RackWord[], host: Host): HTMLElement {
  const items = words.map((word) => item(word, host));
  return html("section", { class: "shelf" }, html("h2", {}, heading), html("ul", {}, ...items));
}

function item({ spelling, blanks }: RackWord, host: Host): HTMLElement {
  const word = button({ class: "word", tabindex: -1 }, () => host.define(spelling), spelling);
  const unseen = html("span", { class: "unseen" }, " with a blank for ");
  return html("li", {}, word, blanks !== "" && html("small", {}, unseen, blanks));
}
