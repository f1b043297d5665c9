// Ranked anagrams. Pressing a word keeps it, and the search goes on with the letters that remain.

import type { Found, Piece } from "#wasm/words";
import { buttonsOf, refill, steerByArrows } from "../arrows";
import { action, button, byId, html } from "../dom";
import { ignoreDoubleTaps } from "../taps";
import { counted, sentence } from "../text";
import { Bench } from "./bench";
import { cutShort, type Host, needsOf, type Panel } from "./panel";

const FIRST_LIMIT = 48;
const LAST_LIMIT = 3072;
/** A search shows what it has after a glance, and then takes its time. */
const GLANCE_SECONDS = 0.3;
const SEARCH_SECONDS = 10;
const COUNT_SECONDS = 5;

const results = byId("anagrams");

export function finder(host: Host): Panel {
  const bench = new Bench(host);
  let limit = FIRST_LIMIT;
  let asked = "";
  let drawn = "";
  const more = action("more-anagrams", () => {
    limit *= 4;
    buttonsOf(results).at(-1)?.focus();
    host.edit({});
  });
  steerByArrows(results);
  ignoreDoubleTaps(byId("anagram-stage"));

  function show(found: Found): void {
    bench.draw(found);
    const picture = JSON.stringify([bench.kept, found.anagrams]);
    if (picture === drawn) return;
    drawn = picture;
    const lines = found.anagrams.map((pieces) => line(pieces, bench));
    refill(results, lines);
    more.hidden = found.anagrams.length < limit || limit >= LAST_LIMIT;
  }

  function clear(): void {
    drawn = "";
    bench.draw();
    results.replaceChildren();
    more.hidden = true;
  }

  return {
    async answer(ask, form, load) {
      bench.read(form.include);
      if (!form.phrase?.trim()) {
        clear();
        host.say("Type a name or a phrase.");
        return;
      }
      if (asked !== JSON.stringify(form)) limit = FIRST_LIMIT;
      asked = JSON.stringify(form);
      await load(needsOf(form));
      let found = await ask("words", "best", form, limit, GLANCE_SECONDS);
      const misfits = found.misfits.map(({ reason }) => sentence(`${reason}, so it is set aside`));
      const missed = found.missed ? [`Names or rarer words would give ${found.missed}.`] : [];
      const say = (text: string) =>
        host.say([...misfits, text, ...missed].join(" ") + cutShort(found));
      show(found);
      if (!found.isFinished) {
        say("Still searching…");
        found = await ask("words", "best", form, limit, SEARCH_SECONDS);
        show(found);
      }
      if (found.isFinished && found.anagrams.length < limit) {
        say(wholeSummary(found, bench.kept.length > misfits.length));
        return;
      }
      let count = await ask("words", "count", form, GLANCE_SECONDS);
      if (count === undefined) {
        say(`${shownOf(found)} Counting them all…`);
        count = await ask("words", "count", form, COUNT_SECONDS);
      }
      say(`${countOf(count)} ${shownOf(found)}`);
    },
    clear,
  };
}

function wholeSummary({ anagrams, whyNone }: Found, isAnyKept: boolean): string {
  if (whyNone === undefined) return `${counted(anagrams.length, "anagram")}.`;
  const advice = isAnyKept ? "Put a word back" : "Try other letters";
  return `No anagrams: ${whyNone}. ${advice}, or widen the options.`;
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

function line(pieces: Piece[], bench: Bench): HTMLElement {
  // The line answers to the words that were kept when it was drawn.
  const { kept } = bench;
  const words = pieces.map(({ word, keptAt }) =>
    button(
      { class: "word", "aria-pressed": String(keptAt !== undefined) },
      () => bench.keep(keptAt === undefined ? [...kept, word] : kept.toSpliced(keptAt, 1)),
      word,
    ),
  );
  const whole = pieces.map(({ word }) => word);
  const label = `Keep all of ${whole.join(" ")}`;
  const keepAll = { class: "keep-all", "aria-label": label, title: label };
  const keeper = button(keepAll, () => bench.keep(whole));
  return html("li", {}, ...words.map((word) => [word, " "]), keeper);
}
