// A crossword clue, a row of squares for its crossing letters, and its answers.

import type { Solution } from "#wasm/words";
import type { Fields } from "../address";
import { action, button, byId, html } from "../dom";
import { counted, sentence } from "../text";
import type { Host, Panel } from "./panel";
import { steerSquares } from "./squares";

const LIMIT = 20;
const SECONDS = 10;

const clue = byId("clue", HTMLTextAreaElement);
const squares = byId("squares", HTMLElement);
const answers = byId("answers", HTMLElement);
const best = byId("best-answer", HTMLElement);

export function solver(host: Host): Panel {
  const example = action("clue-example", () => host.edit({ clue: clue.placeholder, pattern: "" }));
  steerSquares(squares);
  squares.addEventListener("input", () => host.edit({ pattern: typedPattern() }));
  // The letters that crossed one clue would silently spoil the next.
  let crossed: Fields = {};
  clue.addEventListener("input", () => {
    if (crossed.pattern && isAnother(crossed.clue ?? "", clue.value)) host.edit({ pattern: "" });
  });

  return {
    async answer(ask, form, load) {
      if (form.pattern !== crossed.pattern) crossed = form;
      example.hidden = Boolean(form.clue?.trim());
      const lengths = example.hidden ? await ask("words", "enumeration", form.clue ?? "") : [];
      const pattern = showSquares([...lengths], form.pattern ?? "");
      if (!example.hidden) {
        clear();
        host.say("Paste a clue as it is printed, with its lengths.");
        return;
      }
      host.say("Solving…");
      await load({ knowledge: true });
      const { solutions, isFinished, note } = await ask(
        "words",
        "solve",
        { ...form, pattern },
        LIMIT,
        SECONDS,
      );
      best.replaceChildren(...tilesOf(solutions[0]?.text ?? ""));
      answers.replaceChildren(...solutions.map((solution) => item(solution, host)));
      const count =
        solutions.length > 0 ? `${counted(solutions.length, "answer")}, best first.` : "";
      const remark = isFinished ? note : `the search stopped after ${SECONDS} seconds`;
      host.say([count, remark && sentence(remark)].filter(Boolean).join(" "));
    },
    clear,
  };
}

function clear(): void {
  best.replaceChildren();
  answers.replaceChildren();
}

/** Whether half of a clue's words are gone, as when another is typed over it. A mended slip is not. */
function isAnother(before: string, now: string): boolean {
  const [old, left] = [before, now].map((text): string[] => text.match(/\p{L}+/gu) ?? []);
  const gone = old?.filter((word) => !left?.includes(word)).length ?? 0;
  return gone > 0 && 2 * gone >= (old?.length ?? 0);
}

function typedPattern(): string {
  const letters = [...squares.querySelectorAll("input")].map(({ value }) => value);
  return letters.some(Boolean) ? letters.map((letter) => letter || "?").join("") : "";
}

/** Returns the pattern in force. Squares need the lengths and a plain pattern; else it is a field. */
function showSquares(lengths: number[], pattern: string): string {
  const fits = lengths.length > 0 && /^[\p{L}?]*$/u.test(pattern);
  byId("crossing-squares", HTMLElement).hidden = !fits;
  byId("crossing-pattern", HTMLElement).hidden = fits;
  if (!fits) return pattern;
  if (squares.dataset.lengths !== lengths.join()) {
    squares.dataset.lengths = lengths.join();
    const word = (length: number) =>
      html("span", {}, ...Array.from({ length }, () => html("input")));
    squares.replaceChildren(...lengths.map(word));
  }
  const letters = Array.from(pattern);
  squares.querySelectorAll("input").forEach((square, index) => {
    square.ariaLabel = `Letter ${index + 1}`;
    const letter = letters[index]?.replace("?", "") ?? "";
    if (square.value !== letter) square.value = letter;
  });
  return typedPattern();
}

function tilesOf(text: string): HTMLElement[] {
  const tile = (letter: string) => html("span", { class: "tile" }, letter);
  const words = text.split(/[\s-]/).map((word) => word.match(/\p{L}/gu) ?? []);
  return words.map((letters) => html("span", { class: "tile-word" }, ...letters.map(tile)));
}

function item({ text, fodder, definition, meaning }: Solution, host: Host): HTMLElement {
  const parts = Object.entries({ Fodder: fodder, Definition: definition, Meaning: meaning });
  const known = parts.flatMap(([name, part]) =>
    part ? [html("dt", {}, name), html("dd", {}, part)] : [],
  );
  const answer = button({ class: "word" }, () => host.define(text), text);
  return html("li", {}, answer, html("dl", {}, ...known));
}
