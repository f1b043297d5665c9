// The value of every move, and the best lines. They have a worker of their own, so that turning
// them on interrupts no hint or review.

import type { Analysed } from "#wasm/computer";
import type { GameForm } from "#wasm/game";
import { button, byId, html, say } from "../dom";
import { Engine } from "../engine/engine";
import { reveal } from "../sight";
import { counted } from "../text";
import type { Pointers } from "./board";

const LINES_SECONDS = 8;

const wantsValues = byId("overlay", HTMLInputElement);
const wantsLines = byId("show-lines", HTMLInputElement);
const panel = byId("analysis");
const status = byId("analysis-status");
const list = byId("lines");

/** A game, after so many of its moves. */
export interface Position {
  form: GameForm;
  plies: number;
}

export class Analysis {
  pointers: Pointers = {};
  #position: Position | undefined;
  readonly #engine = new Engine<Analysed>({
    stage: panel,
    status,
    onFailure: () => (panel.hidden = false),
    onProgress: (found) => this.#showLines(found),
  });

  constructor(private readonly redraw: () => void) {
    for (const box of [wantsValues, wantsLines]) {
      box.addEventListener("change", () => {
        this.study(this.#position);
        redraw();
        if (box === wantsLines && box.checked) reveal(panel);
      });
    }
  }

  study(position: Position | undefined): void {
    this.#position = position;
    this.pointers = {};
    this.#engine.cancel();
    byId("overlay-key").hidden = !wantsValues.checked;
    panel.hidden = !wantsLines.checked;
    list.replaceChildren();
    say(status, "");
    if (!position) return;
    const { form, plies } = position;
    this.#engine.run(async (ask) => {
      if (wantsValues.checked) {
        this.pointers.worths = await ask("computer", "values", form, plies);
        this.redraw();
      }
      if (!wantsLines.checked) return;
      say(status, "Looking deeper…");
      const found = await ask("computer", "analyse", form, plies, LINES_SECONDS);
      this.#showLines(found);
      const effort = found.nodes > 0 ? `It looked at ${counted(found.nodes, "position")}. ` : "";
      const advice =
        found.lines.length > 0 ? "Choose a line to see it on the board." : "No move is left.";
      say(status, effort + advice);
    });
  }

  /** The buttons stay as the search deepens, so that a press or the focus is not lost. */
  #showLines({ lines }: Analysed): void {
    lines.forEach(({ variation: { line: moves, depth }, verdict }, place) => {
      if (list.children.length <= place) list.append(html("li", {}, this.#lineButton()));
      const row = list.children[place]?.querySelector("button");
      if (!row) return;
      row.value = moves.join(" ");
      row.replaceChildren(
        html("b", {}, moves[0]),
        ` ${verdict}, at depth ${depth} `,
        html("small", {}, row.value),
      );
    });
  }

  #lineButton(): HTMLButtonElement {
    const row = button({ "aria-pressed": "false" }, () => {
      const isShown = row.ariaPressed !== "true";
      for (const other of list.querySelectorAll("button")) other.ariaPressed = "false";
      row.ariaPressed = String(isShown);
      this.pointers.line = isShown ? row.value.split(" ") : undefined;
      this.redraw();
      reveal(byId("board-room"));
    });
    return row;
  }
}
