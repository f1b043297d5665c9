// A crossword clue, a row of squares for its crossing letters, and its answers.

import type { Answer, Solved } from "#wasm/words";
import type { Fields } from "../address";
import { action, button, byId, html, setChildren, setText } from "../dom";
import { counted, sentence } from "../text";
import { cutShort, type Host, type Panel } from "./panel";
import { steerSquares } from "./squares";

const LIMIT = 20;
const SECONDS = 10;

const clue = byId("clue", HTMLTextAreaElement);
const squares = byId("squares");

/** The form's `show` field is `nothing` for a new clue, then `hint`, and blank for the answers. */
export function solver(host: Host): Panel {
  const example = action("clue-example", () =>
    host.edit({ clue: clue.placeholder, pattern: "", show: "" }),
  );
  action("give-hint", () => host.edit({ show: "hint" }));
  action("show-answers", () => host.edit({ show: "" }));
  clue.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    host.edit({ show: "" });
  });
  steerSquares(squares);
  squares.addEventListener("input", () => host.edit({ pattern: typedPattern() }));
  // The form as it was when its crossing letters, and its `show`, were last set.
  let [crossed, opened]: [Fields, Fields] = [{}, {}];
  let typed: string | undefined;
  clue.addEventListener("input", () => {
    const now = (typed = clue.value);
    // The letters that crossed one clue would silently spoil the next.
    const isStale = Boolean(crossed.pattern) && isAnother(crossed.clue ?? "", now);
    const isNew = !opened.clue?.trim() || isAnother(opened.clue, now);
    if (isStale || isNew)
      host.edit({ ...(isStale && { pattern: "" }), ...(isNew && { show: "nothing" }) });
  });
  clue.addEventListener("change", () => (crossed = { ...crossed, clue: clue.value }));
  /** A change of `show` alone draws the latest answers again, without another search. */
  let shown: string | undefined;
  let latest: { question: string; solved: Solved } | undefined;

  return {
    async answer(ask, form, load) {
      if (form.clue !== typed || form.pattern !== crossed.pattern) crossed = form;
      if (form.clue !== typed || form.show !== opened.show) opened = form;
      example.hidden = Boolean(form.clue?.trim());
      const lengths = example.hidden ? await ask("words", "enumeration", form.clue ?? "") : [];
      const asked = { ...form, show: "", pattern: showSquares([...lengths], form.pattern ?? "") };
      if (!example.hidden) {
        draw(host);
        host.say("Paste a clue as it is printed, with its lengths.");
        return;
      }
      const question = JSON.stringify(asked);
      if (latest?.question !== question || form.show === shown) {
        draw(host);
        host.say("Solving…");
        await load({ thesaurus: true });
        latest = { question, solved: await ask("words", "solve", asked, LIMIT, SECONDS) };
      }
      shown = form.show;
      draw(host, latest.solved.solutions, form.show);
      host.say(summaryOf(latest.solved));
    },
    clear: () => draw(host),
  };
}

function summaryOf(solved: Solved): string {
  const { solutions, isFinished, note } = solved;
  const sure = solutions.filter(({ is_guess }) => !is_guess).length;
  const guesses = counted(solutions.length - sure, "guess", "guesses");
  const count = sure > 0 ? `${counted(sure, "answer")}.` : `No confident answer, but ${guesses}.`;
  const remark = isFinished ? note : `the search stopped after ${SECONDS} seconds`;
  const parts = [solutions.length > 0 && count, remark && sentence(remark)];
  return (parts.filter(Boolean).join(" ") || "No answer.") + cutShort(solved);
}

function draw(host: Host, solutions: Answer[] = [], show = ""): void {
  const [best] = solutions;
  const isSure = best !== undefined && !best.is_guess;
  // Where there is no hint to give, as for bare letters, nothing is held back.
  const isHeldBack = show !== "" && best !== undefined && isMarked(best);
  const isHinted = isHeldBack && show === "hint";
  const shown = isHeldBack ? [] : solutions;
  const answers = shown.filter(({ is_guess }) => !is_guess);
  const guesses = shown.filter(({ is_guess }) => is_guess);
  const itemOf = (solution: Answer) => item(solution, host);
  const isAnswered = !isHeldBack && isSure;
  setChildren(byId("marked-clue"), (isHinted || isAnswered) && marked(best));
  setChildren(byId("best-answer"), isAnswered && tilesOf(best.answer));
  setChildren(byId("answers"), answers.map(itemOf));
  setChildren(byId("guesses"), guesses.map(itemOf));
  const doubt = isSure ? "" : "This is only a guess. ";
  setText(byId("clue-hint"), isHinted ? doubt + best.hint : "");
  byId("spoilers").hidden = !isHeldBack;
  byId("give-hint").hidden = isHinted;
  setText(byId("show-answers"), `Show the ${isSure ? "answer" : "guesses"}`);
  byId("marks-key").hidden = !document.querySelector("#marked-clue mark, .solutions mark");
}

function isMarked({ parts }: Answer): boolean {
  return parts.some(({ role }) => role);
}

function marked({ parts }: Answer): (Node | string)[] {
  return parts.map(({ text, role }) =>
    role ? html("mark", { "data-part": role, title: role }, text) : text,
  );
}

/** Whether half of a clue's words are gone, as when another is typed over it. A mended slip is not. */
function isAnother(before: string, now: string): boolean {
  const wordsOf = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];
  const [old, left] = [wordsOf(before), wordsOf(now)];
  const gone = old.filter((word) => !left.includes(word)).length;
  return gone > 0 && 2 * gone >= old.length;
}

function typedPattern(): string {
  const letters = [...squares.querySelectorAll("input")].map(({ value }) => value);
  return letters.some(Boolean) ? letters.map((letter) => letter || "?").join("") : "";
}

/** Returns the pattern in force. Squares need the lengths and a plain pattern; else it is a field. */
function showSquares(lengths: number[], pattern: string): string {
  const fits = lengths.length > 0 && /^[\p{L}?]*$/u.test(pattern);
  byId("crossing-squares").hidden = !fits;
  byId("crossing-pattern").hidden = fits;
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

function item(solution: Answer, host: Host): HTMLElement {
  const { answer: text, wordplay, meaning } = solution;
  const percent = Math.floor(100 * solution.confidence);
  const read = isMarked(solution) && html("span", {}, ...marked(solution));
  const parts = Object.entries({ Clue: read, Wordplay: wordplay, Meaning: meaning });
  const known = parts.flatMap(([name, part]) =>
    part ? [html("dt", {}, name), html("dd", {}, part)] : [],
  );
  const answer = button({ class: "word" }, () => host.define(text), text);
  const confidence = read && html("span", { class: "confidence" }, `${percent || "under 1"}% sure`);
  return html("li", {}, answer, confidence, html("dl", {}, ...known));
}
