// Ranked anagrams. Pressing a word keeps it, and the search goes on with the letters that remain.

import type { Found, Piece } from "#wasm";
import { inLines, setTabStop, steerByArrows } from "../arrows";
import { action, button, byId, html } from "../dom";
import { counted } from "../text";
import type { Host, Panel } from "./panel";

const FIRST_LIMIT = 48;
const LAST_LIMIT = 3072;
/** A search shows what it has after a glance, and then takes its time. */
const GLANCE_SECONDS = 0.3;
const SEARCH_SECONDS = 10;
const COUNT_SECONDS = 5;

const bench = byId("bench", HTMLElement);
const results = byId("anagrams", HTMLElement);

export function finder(host: Host): Panel {
  let limit = FIRST_LIMIT;
  let asked = "";
  let drawn = "";
  const more = action("more-anagrams", () => {
    limit *= 4;
    setTabStop(results, [...results.querySelectorAll("button")].at(-1));
    results.querySelector<HTMLElement>("[tabindex='0']")?.focus();
    host.edit({});
  });
  steerByArrows(results, inLines);

  function keep(words: string[]): void {
    // The pressed button is about to go, so the focus moves to what stays.
    bench.focus();
    host.edit({ include: words.map((word) => word.replace(/[\s,]+/g, "_")).join(" ") });
  }

  function show(found: Found): void {
    const picture = JSON.stringify([found.kept, found.remaining, found.anagrams]);
    if (picture === drawn) return;
    drawn = picture;
    const focused = [...results.querySelectorAll("button")].findIndex((b) => b.matches(":focus"));
    bench.replaceChildren(...benchOf(found, keep));
    results.replaceChildren(...found.anagrams.map((pieces) => line(pieces, found.kept, keep)));
    setTabStop(results);
    results.querySelectorAll("button")[focused]?.focus();
    more.hidden = found.anagrams.length < limit || limit >= LAST_LIMIT;
  }

  function clear(): void {
    drawn = "";
    bench.replaceChildren();
    results.replaceChildren();
    more.hidden = true;
  }

  return {
    async answer(ask, form, list) {
      if (!form.phrase?.trim()) {
        clear();
        host.say("Type a name or a phrase.");
        return;
      }
      if (asked !== JSON.stringify(form)) limit = FIRST_LIMIT;
      asked = JSON.stringify(form);
      const source = await list();
      let found = await ask("best", source, form, limit, GLANCE_SECONDS);
      show(found);
      if (!found.isFinished) {
        host.say("Still searching…");
        found = await ask("best", source, form, limit, SEARCH_SECONDS);
        show(found);
      }
      if (found.isFinished && found.anagrams.length < limit) {
        host.say(wholeSummary(found));
        return;
      }
      const count = await ask("count", source, form, GLANCE_SECONDS).then((count) => {
        if (count !== undefined) return count;
        host.say(`${shownOf(found)} Counting them all…`);
        return ask("count", source, form, COUNT_SECONDS);
      });
      host.say(`${countOf(count)} ${shownOf(found)}`);
    },
    clear,
  };
}

function wholeSummary({ anagrams, unusable, kept }: Found): string {
  if (anagrams.length > 0) return `${counted(anagrams.length, "anagram")}.`;
  if (unusable.length > 0) return `No anagrams: no word can use ${unusable.join(", ")}.`;
  return `No anagrams. ${kept.length > 0 ? "Put a word back" : "Try other letters"}, or widen the options.`;
}

function countOf(count: string | undefined): string {
  if (count === undefined) return `They could not be counted in ${COUNT_SECONDS} seconds.`;
  return `${counted(BigInt(count), "anagram")}.`;
}

function shownOf({ anagrams, isFinished }: Found): string {
  const shown = anagrams.length.toLocaleString("en");
  if (isFinished) return `Here are the best ${shown}.`;
  const stopped = `The search stopped after ${SEARCH_SECONDS} seconds`;
  return anagrams.length > 0 ? `${stopped}; here are its best ${shown}.` : `${stopped}, with none.`;
}

/** The kept words, and then the letters that remain. */
function benchOf({ kept, remaining }: Found, keep: (words: string[]) => void): HTMLElement[] {
  const words = kept.map((word, place) =>
    button(
      { class: "kept", "aria-label": `Put back ${word}` },
      () => keep(kept.toSpliced(place, 1)),
      word,
    ),
  );
  const tiles = remaining.map((letter) => html("span", { class: "tile" }, letter));
  const label = `Letters left: ${remaining.join(" ") || "none"}`;
  return [
    ...words,
    html("span", { class: "tile-word", role: "img", "aria-label": label }, ...tiles),
  ];
}

function line(pieces: Piece[], kept: string[], keep: (words: string[]) => void): HTMLElement {
  const words = pieces.map(({ word, keptAt }) =>
    button(
      { class: "word", tabindex: -1, "aria-pressed": String(keptAt !== undefined) },
      () => keep(keptAt === undefined ? [...kept, word] : kept.toSpliced(keptAt, 1)),
      word,
    ),
  );
  return html("li", {}, ...words.flatMap((word) => [word, " "]));
}
