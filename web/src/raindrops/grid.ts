// A range as a grid, in which each rule that sounds is a band of its colour.

import type { Raindrop, Voice } from "#wasm/raindrops";
import type { Fields } from "../address";
import { inGrid, setTabStop, steerByArrows } from "../arrows";
import { button, byId, html, say, setText } from "../dom";
import { Engine } from "../engine/engine";
import { abridged, counted } from "../text";
import { voiced } from "./voice";

const cells = byId("grid", HTMLElement);
const legend = byId("legend", HTMLElement);
const remark = byId("grid-remark", HTMLElement);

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
      cells.replaceChildren(...drops.map((drop) => this.#cell(drop)));
      setTabStop(cells);
      legend.replaceChildren(...voices.map(key));
      this.mark(this.#chosen);
      say(remark, isWhole ? "" : `The grid stops after ${counted(drops.length, "number")}.`);
    });
  }

  /** Marks the cell of the number being explained, and repeats its sound beside the grid. */
  mark(number: string | undefined): void {
    this.#chosen = number;
    const buttons = [...cells.querySelectorAll("button")];
    const chosen = buttons.find(({ value }) => value === number);
    for (const cell of buttons) cell.ariaCurrent = cell === chosen ? "true" : null;
    setText(byId("chosen", HTMLElement), chosen?.title ?? "");
  }

  close(): void {
    this.#engine.cancel();
  }

  #cell({ number, sound, places }: Raindrop): HTMLElement {
    const name = abridged(number, 25) + (places.length > 0 ? `: ${abridged(sound, 100)}` : "");
    return button(
      { tabindex: -1, value: number, title: name, "aria-label": name },
      () => this.choose(number),
      ...places.map((place) => html("i", voiced(place))),
      html("span", {}, number.length > 4 ? `…${number.slice(-3)}` : number),
    );
  }
}

function key({ place, divisor, sound }: Voice): HTMLElement {
  return html("li", {}, html("i", voiced(place)), `${divisor} ${sound}`);
}
