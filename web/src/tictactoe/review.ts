// A game gone over move by move: a graph to step through, and a list of the mistakes.

import type { Findings, Moment } from "#wasm/computer";
import type { GameForm } from "#wasm/game";
import { action, button, byId, html, say, setUsable } from "../dom";
import { Engine } from "../engine/engine";
import { reveal } from "../sight";
import { drawGraph, onGraphPress } from "./graph";

export type { Moment };

const SECONDS_A_MOVE = 0.5;

const panel = byId("findings", HTMLElement);
const progress = byId("review-progress", HTMLProgressElement);
const summary = byId("review-summary", HTMLElement);
const slider = byId("review-move", HTMLInputElement);
const list = byId("slips", HTMLElement);

const isWide = matchMedia("(width >= 56rem)");
isWide.addEventListener("change", place);

export class Review {
  #moments: Moment[] = [];
  #plies = 0;
  #shown: Moment | undefined;
  readonly #engine = new Engine({ stage: panel, status: summary });
  readonly #back = action("back-to-game", () => this.recall(undefined));

  constructor(private readonly recall: (moment: Moment | undefined) => void) {
    slider.addEventListener("input", () => this.#goTo(slider.valueAsNumber));
    action("review-earlier", () => this.#goTo(slider.valueAsNumber - 1));
    action("review-later", () => this.#goTo(slider.valueAsNumber + 1));
    onGraphPress((share) => this.#goTo(Math.round(share * this.#plies)));
  }

  start(form: GameForm, plies: number): void {
    this.clear();
    this.#plies = progress.max = plies;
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
    slider.valueAsNumber = moment?.ply ?? this.#plies;
    setUsable(this.#back, moment !== undefined);
    drawGraph(this.#moments, this.#plies, slider.valueAsNumber);
  }

  /** Goes to the latest move that has been judged, if this one has not. */
  #goTo(ply: number): void {
    const moment = this.#moments.findLast((moment) => moment.ply <= ply) ?? this.#moments[0];
    this.recall(moment);
    this.mark(moment);
  }

  #show(findings: Findings): void {
    this.#moments = findings.moments;
    progress.hidden = findings.summary !== undefined;
    progress.value = findings.moments.length;
    say(summary, findings.summary ?? "Going through the moves…");
    const slips = findings.moments.filter((moment) => moment.mistake !== undefined);
    // The list is left alone unless it has changed, so that a press on it is not lost.
    if (list.textContent !== slips.map(({ mistake }) => mistake).join("")) {
      const item = (slip: Moment) => button({}, () => this.#showOnBoard(slip), slip.mistake);
      list.replaceChildren(...slips.map((slip) => html("li", {}, item(slip))));
    }
    this.mark(this.#shown);
  }

  #showOnBoard(moment: Moment): void {
    this.recall(moment);
    revealReview();
  }
}

/** The graph stays in sight of the board: beside it, or where there is no room, right under it. */
function place(): void {
  if (isWide.matches) byId("analysis", HTMLElement).before(panel);
  else byId("board-room", HTMLElement).after(panel);
}

function revealReview(): void {
  reveal(summary);
  reveal(byId("game-status", HTMLElement));
}
