// Wordle: a row of tiles for each guess, the words that are left, and the best guesses to try next.

import type { NextGuess } from "#wasm/words";
import type { Fields } from "../address";
import { refill, steerByArrows } from "../arrows";
import { action, button, byId, html, setText } from "../dom";
import { reveal } from "../sight";
import { type Host, needsOf, type Panel } from "./panel";
import { clearShelves, MOST_SHOWN, shelve } from "./shelves";

const SUGGESTIONS = 3;
/** Each press on a tile gives it the next colour. The signs are those of the `guesses` field. */
const COLOURS = [
  { sign: ".", name: "grey" },
  { sign: "y", name: "yellow" },
  { sign: "g", name: "green" },
];

const list = byId("wordle-rows");
const entry = byId("guess", HTMLInputElement);
const next = byId("next-guesses");
const known = [...byId("known-letters").querySelectorAll("input")];

/** Each letter of a guess, and its place in `COLOURS`. */
type Row = { letter: string; colour: number }[];

export function wordle(host: Host): Panel {
  let rows: Row[] = [];
  const set = (changed: Row[], others: Fields = {}) =>
    host.edit({ ...others, guesses: changed.map(written).join(",") });

  function add(text: string): void {
    entry.value = "";
    set([...rows, ...rowsOf(text)]);
    reveal(list.lastElementChild ?? list);
  }

  function drawn(row: Row, place: number): HTMLElement {
    const tiles = row.map(({ letter, colour }, index) => {
      const name = COLOURS[colour]?.name;
      const recoloured = row.with(index, { letter, colour: (colour + 1) % COLOURS.length });
      const attributes = { "data-colour": name, "aria-label": `${letter}, ${name ?? ""}` };
      return button(attributes, () => set(rows.with(place, recoloured)), letter);
    });
    const label = `Remove ${row.map(({ letter }) => letter).join("")}`;
    const remove = () => set(rows.toSpliced(place, 1));
    return html("li", {}, ...tiles, button({ "aria-label": label }, remove, "×"));
  }

  function draw(): void {
    refill(list, rows.map(drawn));
    const facts = known.flatMap(({ name, value }) =>
      value ? `${name.replace(/\d/, " $&")}: ${value}` : [],
    );
    const summary = facts.length > 0 ? `Already known: ${facts.join("; ")}.` : "";
    setText(byId("known-summary"), summary);
  }

  function suggestion({ word, chance }: NextGuess): HTMLElement {
    const remark =
      chance > 0 ? "It could be the answer" : "It cannot be the answer, but it tells much";
    return button({ title: remark, "aria-label": `Guess ${word}` }, () => add(word), word);
  }

  function clear(): void {
    clearShelves();
    next.replaceChildren();
  }

  steerByArrows(list);
  action("add-guess", () => add(entry.value));
  action("clear-guesses", () => set([], Object.fromEntries(known.map(({ name }) => [name, ""]))));
  entry.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) add(entry.value);
  });

  return {
    async answer(ask, form, load) {
      rows = rowsOf(form.guesses ?? "");
      draw();
      next.replaceChildren();
      await load(needsOf(form));
      const filled = known.filter(({ value }) => value);
      const letters = Object.fromEntries(filled.map(({ name, value }) => [name, value]));
      if (rows.length > 0 || filled.length > 0) {
        const left = await ask("words", "wordle", form, letters, MOST_SHOWN);
        host.say(shelve(left, () => "Commonest first", host));
      } else {
        clearShelves();
        host.say("Add your first guess.");
      }
      const best = await ask("words", "nextGuesses", form, letters, SUGGESTIONS);
      if (best.length > 0) next.replaceChildren("Best next guess:", ...best.map(suggestion));
    },
    clear,
  };
}

/** Guesses such as `wheel=..y..`. One with no colours is grey. */
function rowsOf(text: string): Row[] {
  const guesses = text.normalize().match(/[^\s,=]+(=[^\s,]*)?/g) ?? [];
  return guesses.map((guess) => {
    const [word = "", signs = ""] = guess.split("=");
    const colour = (index: number) =>
      COLOURS.findIndex(({ sign }) => sign === signs[index]?.toLowerCase());
    return Array.from(word, (letter, index) => ({ letter, colour: Math.max(0, colour(index)) }));
  });
}

function written(row: Row): string {
  const signs = row.map(({ colour }) => COLOURS[colour]?.sign);
  return `${row.map(({ letter }) => letter).join("")}=${signs.join("")}`;
}
