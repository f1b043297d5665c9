// A game gone over move by move: a graph to step through, and a list of the mistakes.

import type { Findings, Moment } from "#wasm/computer";
import { action, button, byId, html, say, setChildren } from "../dom";
import { Engine } from "../engine/engine";
import { reveal } from "../sight";
import type { Position } from "./analysis";
import { drawGraph, onGraphPress } from "./graph";

/** A moment, and the position that shows it. For a mistake, that is the one before the move. */
export interface Recalled extends Position {
  moment: Moment;
}

const SECONDS_A_MOVE = 0.5;

const panel = byId("findings");
const progress = byId("review-progress", HTMLProgressElement);
const summary = byId("review-summary");
const slider = byId("review-move", HTMLInputElement);
const list = byId("slips");

const isWide = matchMedia("(width >= 56rem)");
isWide.addEventListener("change", place);

export class Review {
  #moments: Moment[] = [];
  /** The end of the line that is reviewed. */
  #end: Position = { form: {}, plies: 0 };
  #shown: Moment | undefined;
  readonly #engine = new Engine({ stage: panel, status: summary });

  constructor(
    private readonly recall: (recalled: Recalled) => void,
    onClose: (end: Position) => void,
  ) {
    action("back-to-game", () => {
      this.clear();
      onClose(this.#end);
    });
    slider.addEventListener("input", () => this.#goTo(slider.valueAsNumber));
    action("review-earlier", () => this.#goTo(slider.valueAsNumber - 1));
    action("review-later", () => this.#goTo(slider.valueAsNumber + 1));
    onGraphPress((share) => this.#goTo(Math.round(share * this.#end.plies)));
  }

  get isOpen(): boolean {
    return !panel.hidden;
  }

  start(end: Position): void {
    const { form, plies } = (this.#end = end);
    this.clear();
    progress.max = plies;
    slider.max = String(plies);
    panel.hidden = false;
    place();
    this.#engine.run(async (ask) => {
      this.#show({ moments: [], summary: undefined });
      revealReview();
      for (let isFinished = false; !isFinished;) {
        const findings = await ask("computer", "review", form, SECONDS_A_MOVE);
        this.#show(findings);
        isFinished = findings.summary !== undefined;
      }
    });
  }

  clear(): void {
    this.#engine.cancel();
    panel.hidden = true;
    summary.replaceChildren();
    list.replaceChildren();
  }

  /** Moves the graph's cursor to the moment on the board, or else to the end. */
  mark(moment: Moment | undefined): void {
    this.#shown = moment;
    slider.valueAsNumber = moment?.ply ?? this.#end.plies;
    drawGraph(this.#moments, this.#end.plies, slider.valueAsNumber);
  }

  /** Goes to the latest move that has been judged, if this one has not. */
  #goTo(ply: number): void {
    const moment = this.#moments.findLast((moment) => moment.ply <= ply) ?? this.#moments[0];
    if (!moment) return;
    this.recall({ moment, form: this.#end.form, plies: moment.plies });
  }

  #show(findings: Findings): void {
    this.#moments = findings.moments;
    progress.hidden = findings.summary !== undefined;
    progress.value = findings.moments.length;
    say(summary, findings.summary ?? "Going through the moves…");
    const slips = findings.moments.filter((moment) => moment.mistake !== undefined);
    const buttons = slips.map((slip) => button({}, () => this.#showOnBoard(slip), slip.sentence));
    setChildren(list, ...buttons.map((button) => html("li", {}, button)));
    this.mark(this.#shown);
  }

  #showOnBoard(moment: Moment): void {
    this.#goTo(moment.ply);
    revealReview();
  }
}

/** The graph stays in sight of the board: beside it, or where there is no room, right under it. */
function place(): void {
  if (isWide.matches) document.querySelector("#game .side")?.prepend(panel);
  else byId("coaching").before(panel);
}

function revealReview(): void {
  reveal(summary);
  reveal(byId("game-status"));
}
