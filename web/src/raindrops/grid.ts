// A range as a grid, in which each rule that sounds is a band of its colour.

import type { Raindrop, Voice } from "#wasm/raindrops";
import type { Fields } from "../address";
import { buttonsOf, inGrid, refill, steerByArrows } from "../arrows";
import { button, byId, type Child, html, say, setText } from "../dom";
import { Engine } from "../engine/engine";
import { reveal } from "../sight";
import { abridged, counted } from "../text";
import { voiced } from "./voice";

/** The usual columns hold so many digits. Longer numbers get wider cells, up to the second. */
const SHORT_DIGITS = 4;
const MOST_DIGITS = 11;

const cells = byId("grid");
const label = byId("chosen");
const legend = byId("legend");
const remark = byId("grid-remark");

export class Grid {
  #chosen: string | undefined;
  readonly #engine = new Engine({
    stage: cells,
    status: remark,
    onFailure() {
      cells.replaceChildren();
      legend.replaceChildren();
    },
  });

  constructor(private readonly choose: (number: string) => void) {
    const columns = () => getComputedStyle(cells).gridTemplateColumns.split(" ").length;
    steerByArrows(cells, inGrid(columns));
  }

  update({ range = "", rules = "", columns = "" }: Fields): void {
    cells.style.setProperty("--columns", columns);
    this.#engine.run(async (ask) => {
      if (range.trim() === "") throw new Error("type a range, such as 1..105");
      const { drops, voices, isWhole } = await ask("raindrops", "grid", range, rules);
      const longest = Math.max(...drops.map(({ number }) => number.length));
      cells.style.setProperty("--digits", String(Math.min(longest, MOST_DIGITS)));
      cells.classList.toggle("long", longest > SHORT_DIGITS);
      const buttons = drops.map((drop) => this.#cell(drop));
      refill(cells, buttons);
      legend.replaceChildren(...voices.map(key));
      this.mark(this.#chosen);
      say(remark, isWhole ? "" : `The grid stops after ${counted(drops.length, "number")}.`);
    });
  }

  /** Marks the cell of the number being explained, and repeats its sound beside the grid. */
  mark(number: string | undefined): void {
    this.#chosen = number;
    const buttons = buttonsOf(cells);
    const chosen = buttons.find(({ value }) => value === number);
    for (const cell of buttons) cell.ariaCurrent = cell === chosen ? "true" : null;
    setText(label, chosen?.title ?? "");
  }

  close(): void {
    this.#engine.cancel();
  }

  #cell({ number, sound, places }: Raindrop): HTMLElement {
    const name = abridged(number, 25) + (places.length > 0 ? `: ${abridged(sound, 100)}` : "");
    return button(
      { value: number, title: name, "aria-label": name },
      () => {
        this.choose(number);
        reveal(label);
      },
      ...places.map((place) => html("i", voiced(place))),
      html("span", {}, ...labelOf(number)),
    );
  }
}

/** A long number keeps its sign, both its ends and its size. */
function labelOf(number: string): Child[] {
  if (number.length <= MOST_DIGITS) return [number];
  const size = counted(number.replace("-", "").length, "digit");
  return [abridged(number, MOST_DIGITS - 2), html("small", {}, size)];
}

function key({ place, divisor, sound }: Voice): HTMLElement {
  return html("li", {}, html("i", voiced(place)), `${divisor} ${sound}`);
}
