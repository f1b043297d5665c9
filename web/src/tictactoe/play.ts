// The game in play: its board, its buttons, and the computer's turns.

import {
  boardAfter,
  type GameState,
  play,
  redo,
  rematch,
  scene,
  type Scene,
  undo,
} from "#wasm/game";
import { action, button, byId, say, setUsable } from "../dom";
import { Engine } from "../engine/engine";
import { reveal } from "../sight";
import { reason, sentence } from "../text";
import { Analysis } from "./analysis";
import { BoardDrawing } from "./board";
import { type Moment, Review } from "./review";
import { showScore, statusOf } from "./score";

const THINKING_SECONDS = 1;
/** A reply that came at once would look like part of the person's own move. */
const PAUSE_MS = 250;
/** The tab where the person moved finds the reply. Another steps in only if none comes. */
const OTHER_TAB_MS = 5000;

const table = byId("table", HTMLElement);
const status = byId("game-status", HTMLElement);
const advice = byId("advice", HTMLElement);
const choices = byId("choices", HTMLElement);

interface Outcomes {
  /** A person has played in this game. */
  change(state: GameState): void;
  /** It has changed in some other way, which is no reason to start keeping it. */
  browse(state: GameState): void;
  /** Another game follows it. */
  follow(state: GameState): void;
}

export class Play {
  #scene: Scene;
  /** The rules and moves that the engines are at work on. */
  #position: string | undefined;
  #advised: string | undefined;
  /** A cell too small to trust one tap on, which waits for a second. */
  #previewed: string | undefined;
  /** A moment of the review, shown in place of the game as it stands. */
  #recalled: Moment | undefined;
  #isStalled = false;

  readonly #engine = new Engine({
    stage: byId("game-stage", HTMLElement),
    status: advice,
    onFailure: () => this.#setStalled(true),
  });
  readonly #board = new BoardDrawing((cell, isSure) => this.#press(cell, isSure));
  readonly #analysis = new Analysis(() => this.#draw());
  readonly #review = new Review((moment) => this.#recall(moment));
  readonly #buttons = {
    undo: action("undo", () => this.outcomes.browse(undo(this.state))),
    redo: action("redo", () => this.outcomes.browse(redo(this.state))),
    hint: action("hint", () => this.#hint()),
    review: action("review", () => this.#review.start(this.#scene.form, this.#scene.plies)),
    rematch: action("rematch", () => this.outcomes.follow(rematch(this.state))),
  };

  constructor(
    private state: GameState,
    private readonly outcomes: Outcomes,
  ) {
    this.#scene = scene(state);
  }

  show(state: GameState, isFromAnotherTab: boolean): void {
    this.state = state;
    this.#scene = scene(state);
    // A corrected name interrupts nothing.
    const position = JSON.stringify({ ...this.#scene.form, name1: "", name2: "" });
    const isNew = position !== this.#position;
    this.#position = position;
    if (isNew) {
      this.#advised = this.#previewed = this.#recalled = undefined;
      this.#review.clear();
      this.#engine.cancel();
      if (this.#scene.isComputersTurn) this.#reply(isFromAnotherTab ? OTHER_TAB_MS : PAUSE_MS);
      this.#analyse();
    }
    if (isNew || this.#scene.remark) say(advice, this.#scene.remark ?? "");
    this.#draw();
  }

  focus(): void {
    this.#board.focus();
    reveal(table);
  }

  leave(): void {
    this.#position = undefined;
    this.#engine.cancel();
    this.#review.clear();
    this.#analysis.study(undefined);
  }

  #press(cell: string, isSure: boolean): void {
    if (this.#recalled) this.#recall(undefined);
    else if (this.#scene.isComputersTurn) return;
    else if (isSure || cell === this.#previewed) this.#step(cell);
    else if (this.#after(cell)) {
      this.#previewed = cell;
      say(advice, `Tap ${cell} again to play it.`);
      this.#draw();
    }
  }

  #step(steps: string): void {
    const state = this.#after(steps);
    if (state) this.outcomes.change(state);
  }

  /** The game after these steps. If they are refused, it says why. */
  #after(steps: string): GameState | undefined {
    try {
      return play(this.state, steps);
    } catch (error) {
      say(advice, sentence(reason(error)));
      return undefined;
    }
  }

  #reply(pauseMs: number): void {
    this.#engine.run(async (ask) => {
      this.#setStalled(false);
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
      const steps = await ask("computer", "reply", this.#scene.form, THINKING_SECONDS);
      this.outcomes.browse(play(this.state, steps));
    });
  }

  #hint(): void {
    this.#recall(undefined);
    this.#engine.run(async (ask) => {
      say(advice, "Thinking…");
      const hint = await ask("computer", "hint", this.#scene.form, THINKING_SECONDS);
      this.#advised = hint?.cell;
      say(advice, hint?.sentence ?? "");
      this.#draw();
    });
  }

  #setStalled(isStalled: boolean): void {
    this.#isStalled = isStalled;
    this.#draw();
  }

  #recall(moment: Moment | undefined): void {
    if (moment === this.#recalled) return;
    this.#recalled = moment;
    this.#analyse();
    this.#draw();
  }

  #analyse(): void {
    const { form, plies, isComputersTurn } = this.#scene;
    const position = { form, plies: this.#recalled?.ply ?? plies };
    this.#analysis.study(isComputersTurn ? undefined : position);
  }

  #draw(): void {
    const [now, moment] = [this.#scene, this.#recalled];
    const { pointers } = this.#analysis;
    if (moment) {
      this.#board.draw(boardAfter(this.state, moment.ply), { ...pointers, advised: moment.better });
      say(status, moment.caption);
    } else {
      const own = { advised: this.#advised, previewed: this.#previewed };
      this.#board.draw(now.board, { ...pointers, ...own });
      say(status, statusOf(now, this.#isStalled));
    }
    showScore(now);
    this.#review.mark(moment);
    this.#drawButtons();
  }

  /** The row of buttons never changes, so that a press meant for one cannot land on another. */
  #drawButtons(): void {
    const { canUndo, canRedo, canHint, isComputersTurn, plies, result } = this.#scene;
    const { undo, redo, hint, review, rematch } = this.#buttons;
    setUsable(undo, canUndo);
    setUsable(redo, canRedo);
    setUsable(hint, canHint);
    setUsable(review, plies > 0 && !isComputersTurn);
    setUsable(rematch, result !== undefined);
    rematch.classList.toggle("primary", result !== undefined);

    const cell = this.#previewed;
    const offers = cell ? [{ step: cell, label: `Play ${cell}` }] : this.#scene.choices;
    if (choices.textContent === offers.map(({ label }) => label).join("")) return;
    const choose = (step: string) => () => {
      this.#step(step);
      this.focus();
    };
    choices.replaceChildren(
      ...offers.map(({ step, label }) => button({ class: "primary" }, choose(step), label)),
    );
  }
}
