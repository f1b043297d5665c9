// The single words that a rack makes, shelved by length.

import type { RackWord } from "#wasm";
import { byId, html } from "../dom";
import { counted } from "../text";
import type { Host, Panel } from "./panel";

const MOST_SHOWN = 1500;

const showpiece = byId("showpiece", HTMLElement);
const shelves = byId("shelves", HTMLElement);

export function rack(host: Host): Panel {
  return {
    async answer(ask, form, list) {
      if (!form.letters?.trim() && !form.pattern?.trim()) {
        clear();
        host.say("Type some letters, or a pattern.");
        return;
      }
      const { words, count, longest } = await ask("rack", await list(), form, MOST_SHOWN);
      showpiece.replaceChildren(...longest.map(tile));
      const lengths = [...new Set(words.map((word) => word.length))];
      shelves.replaceChildren(...lengths.map((length) => shelf(length, words)));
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

function shelf(length: number, words: RackWord[]): HTMLElement {
  const items = words.filter((word) => word.length === length).map(item);
  const heading = html("h2", {}, counted(length, "letter"));
  return html("section", { class: "shelf" }, heading, html("ul", {}, ...items));
}

function item({ spelling, blanks }: RackWord): HTMLElement {
  const unseen = html("span", { class: "unseen" }, " with a blank for ");
  return html("li", {}, spelling, blanks !== "" && html("small", {}, unseen, blanks));
}
