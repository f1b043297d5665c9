// The verdict, over two rows of tiles with a thread between each pair of partners.

import type { Comparison, Tile } from "#wasm/check";
import { action, button, byId, html, setText, svg } from "../dom";
import type { Host, Panel } from "./panel";

/** Longer entries get no list of words to look up. */
const MOST_TO_LOOK_UP = 12;

const table = byId("tiles");
const lookUp = byId("look-up");
const threads = svg("svg", { class: "threads" });

export function checker(host: Host): Panel {
  let partners: (number | undefined)[] = [];
  new ResizeObserver(() => drawThreads(partners)).observe(table);

  function show({ tiles: rows, otherwise }: Partial<Comparison>, text: string): void {
    // One word such as "Mr" must not hide how the letters stand.
    byId("otherwise").hidden = otherwise === undefined;
    setText(byId("otherwise-text"), `By the letters alone: ${otherwise ?? ""}`);

    partners = rows?.[0].map((tile) => tile.partner) ?? [];
    table.style.setProperty("--places", String(Math.max(1, ...(rows ?? []).map(placesIn))));
    table.replaceChildren(...(rows ? [row(rows[0]), threads, row(rows[1])] : []));
    drawThreads(partners);

    const words = [...new Set(text.toLowerCase().match(/\p{L}+(['’-]\p{L}+)*/gu))];
    const buttons = words.map((word) => button({ class: "word" }, () => host.define(word), word));
    lookUp.replaceChildren("Look up ", ...buttons);
    lookUp.hidden = words.length === 0 || words.length > MOST_TO_LOOK_UP;
  }

  action("allow-any-word", () => host.edit({ require: "nothing" }));

  return {
    async answer(ask, form, load) {
      const needsList = form.require === "dictionary";
      if (needsList) await load();
      const comparison = await ask(needsList ? "words" : "check", "check", form);
      host.say(comparison.sentence, comparison.verdict);
      show(comparison, `${form.first ?? ""} ${form.second ?? ""}`);
    },
    clear: () => show({}, ""),
  };
}

/** How many tiles wide a row is, with the spaces between its words. */
function placesIn(tiles: Tile[]): number {
  return tiles.length + (tiles.at(-1)?.word ?? 0) / 2;
}

function row(tiles: Tile[]): HTMLElement {
  const words = new Map<number, HTMLElement>();
  for (const { letter, word, partner } of tiles) {
    const group = words.get(word) ?? html("span", { class: "tile-word" });
    group.append(html("span", { class: "tile", "data-over": partner === undefined }, letter));
    words.set(word, group);
  }
  return html("div", { class: "tile-row" }, ...words.values());
}

function drawThreads(partners: (number | undefined)[]): void {
  const [upper = [], lower = []] = [...table.querySelectorAll(".tile-row")].map((row) =>
    [...row.querySelectorAll(".tile")].map((tile) => tile.getBoundingClientRect()),
  );
  // Threads to a row that has wrapped would cross its other lines.
  const isWrapped = [upper, lower].some((boxes) => boxes[0]?.top !== boxes.at(-1)?.top);
  const { left, height } = threads.getBoundingClientRect();
  const middle = (box: DOMRect) => box.left + box.width / 2 - left;
  const paths = partners.flatMap((partner, place) => {
    const [from, to] = [upper[place], lower[partner ?? -1]];
    if (isWrapped || !from || !to) return [];
    const [start, end, bend] = [middle(from), middle(to), height / 2];
    return svg("path", { d: `M${start} 0C${start} ${bend} ${end} ${bend} ${end} ${height}` });
  });
  threads.replaceChildren(...paths);
}
