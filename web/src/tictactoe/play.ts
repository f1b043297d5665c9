// The game in play: what its board shows, what a press on it does, and the computer's turns.

import type { Board, GameState, Scene } from "#wasm/game";
import * as rules from "#wasm/game";
import { action, byId, say, setText } from "../dom";
import { Engine } from "../engine/engine";
import { reveal } from "../sight";
import { reason, sentence } from "../text";
import { Analysis } from "./analysis";
import { BoardDrawing, type Pointers } from "./board";
import { offer, showButtons } from "./controls";
import { Editor } from "./editor";
import { type Recalled, Review } from "./review";
import { showScore, statusOf } from "./score";
import { Variations } from "./variations";

const FORCED_WIN_SECONDS = 10;
/** A reply that came at once would look like part of the person's own move. */
const PAUSE_MS = 250;
/** The tab where the person moved finds the reply. Another steps in only if none comes. */
const OTHER_TAB_MS = 5000;

const table = byId("table");
const status = byId("game-status");
const advice = byId("advice");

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
  #position = "";
  /** A hint, a forced win, or a cell too small to trust one tap on, which waits for a second. */
  #pointers: Pointers = {};
  /** A moment of the review, shown in place of the game as it stands. */
  #recalled: Recalled | undefined;
  /** Whether moves are being tried from the review, which then stays open. */
  #isTrying = false;
  #isStalled = false;

  readonly #engine = new Engine({
    stage: byId("game-stage"),
    status: advice,
    onFailure: () => this.#setStalled(true),
  });
  readonly #board = new BoardDrawing((cell, isSure) => this.#press(cell, isSure));
  readonly #analysis = new Analysis(() => this.#draw());
  readonly #review = new Review(
    (recalled) => this.#recall(recalled),
    ({ form, plies }) => {
      this.#recall(undefined);
      if (this.#isTrying) this.outcomes.browse(rules.goTo(this.state, form, plies));
      this.#isTrying = false;
      this.focus();
    },
  );
  readonly #variations = new Variations(
    (change) => this.#walk(() => this.outcomes.browse(change(this.state))),
    (change) => this.#walk(() => this.outcomes.change(change(this.state))),
    () => this.#draw(),
  );
  readonly #editor = new Editor(
    () => this.#draw(),
    (marks, toMove) => {
      const state = this.#unlessRefused(() => rules.problem(this.state, marks, toMove));
      if (!state) return;
      this.#editor.closeUnless();
      this.outcomes.follow(state);
    },
  );

  constructor(
    private state: GameState,
    private readonly outcomes: Outcomes,
  ) {
    this.#scene = rules.scene(state);
    action("undo", () => outcomes.browse(rules.undo(this.state)));
    action("redo", () => outcomes.browse(rules.redo(this.state)));
    action("rematch", () => outcomes.follow(rules.rematch(this.state)));
    action("hint", () => this.#hint());
    action("forced-win", () => this.#findForcedWin());
    action("review", () => {
      this.#recall(undefined);
      this.#review.start({ form: this.#scene.played, plies: this.#scene.playedPlies });
      this.#draw();
    });
    action("set-up", () => {
      this.#editor.open(this.#position, this.#shownBoard());
      this.#review.clear();
      this.#recall(undefined);
      this.focus();
    });
  }

  show(state: GameState, isFromAnotherTab: boolean): void {
    this.state = state;
    this.#scene = rules.scene(state);
    // A corrected name interrupts nothing.
    const { form, isComputersTurn, remark } = this.#scene;
    const position = JSON.stringify([{ ...form, name1: "", name2: "" }, isComputersTurn]);
    if (position !== this.#position) {
      this.#position = position;
      this.#recalled = undefined;
      if (!this.#isTrying) this.#review.clear();
      this.#editor.closeUnless(position);
      this.#startOnPosition(isFromAnotherTab ? OTHER_TAB_MS : PAUSE_MS);
    }
    if (remark) say(advice, remark);
    this.#draw();
  }

  focus(): void {
    this.#board.focus();
    reveal(table);
  }

  /** For another game, or another view. */
  leave(): void {
    this.#position = "";
    this.#isTrying = false;
    this.#engine.cancel();
    this.#review.clear();
    this.#analysis.study(undefined);
  }

  showVariations(): void {
    this.#variations.open();
  }

  /** Drops what was said of the position before, and sets the engines to work on the one shown. */
  #startOnPosition(pauseMs: number): void {
    this.#pointers = {};
    this.#engine.cancel();
    say(advice, this.#recalled ? "Play any move to try it from here." : (this.#scene.remark ?? ""));
    const isThinking = this.#scene.isComputersTurn && !this.#recalled;
    this.#analysis.study(isThinking ? undefined : (this.#recalled ?? this.#scene));
    if (!isThinking) return;
    this.#engine.run(async (ask) => {
      this.#setStalled(false);
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
      const steps = await ask("computer", "reply", this.#scene.form);
      this.outcomes.browse(rules.play(this.state, steps));
    });
  }

  #press(cell: string, isSure: boolean): void {
    if (this.#editor.isOpen) this.#editor.press(cell);
    else if (this.#scene.isComputersTurn && !this.#recalled) return;
    else if (isSure || cell === this.#pointers.previewed) this.#step(cell);
    else if (this.#after(cell)) {
      this.#pointers.previewed = cell;
      say(advice, `Tap ${cell} again to play it.`);
      this.#draw();
    }
  }

  #step(steps: string): void {
    const state = this.#after(steps);
    if (!state) return;
    if (this.#recalled) {
      this.#isTrying = true;
      this.#variations.open();
      this.#recall(undefined);
    }
    this.outcomes.change(state);
  }

  #after(steps: string): GameState | undefined {
    const [state, from] = [this.state, this.#recalled];
    return this.#unlessRefused(() =>
      from
        ? rules.tryMove(rules.goTo(state, from.form, from.plies), steps)
        : rules.play(state, steps),
    );
  }

  #unlessRefused(change: () => GameState): GameState | undefined {
    try {
      return change();
    } catch (error) {
      say(advice, sentence(reason(error)));
      return undefined;
    }
  }

  #walk(go: () => void): void {
    this.#recall(undefined);
    go();
    reveal(byId("board-room"));
  }

  #hint(): void {
    this.#recall(undefined);
    this.#engine.run(async (ask) => {
      say(advice, "Thinking…");
      const hint = await ask("computer", "hint", this.#scene.form);
      this.#point({ advised: hint?.cell }, hint?.sentence ?? "");
    });
  }

  #findForcedWin(): void {
    const { form, plies } = this.#recalled ?? this.#scene;
    this.#engine.run(async (ask) => {
      say(advice, "Looking for a forced win…");
      reveal(table);
      const found = await ask("computer", "forcedWin", form, plies, FORCED_WIN_SECONDS);
      this.#point({ line: found.win?.line }, found.sentence);
    });
  }

  #point(pointers: Pointers, sentence: string): void {
    this.#pointers = pointers;
    say(advice, sentence);
    this.#draw();
  }

  #setStalled(isStalled: boolean): void {
    this.#isStalled = isStalled;
    this.#draw();
  }

  #recall(recalled: Recalled | undefined): void {
    if (recalled?.moment !== this.#recalled?.moment) {
      this.#recalled = recalled;
      this.#startOnPosition(PAUSE_MS);
    }
    this.#draw();
  }

  #shownBoard(): Board {
    const recalled = this.#recalled;
    return recalled ? rules.boardAfter(recalled.form, recalled.plies) : this.#scene.board;
  }

  #draw(): void {
    const [now, moment, board] = [this.#scene, this.#recalled?.moment, this.#shownBoard()];
    table.toggleAttribute("data-editing", this.#editor.isOpen);
    if (this.#editor.isOpen) {
      this.#board.draw(this.#editor.drawnOn(board), {});
      say(status, "Choose a cell to mark it, and again to clear it.");
    } else {
      const isStudied = this.#variations.isOpen;
      this.#board.draw(board, {
        ...(moment ? { advised: moment.mistake?.better, mistaken: moment.mistake?.move } : {}),
        ...this.#analysis.pointers,
        ...this.#pointers,
        isNumbered: isStudied || this.#review.isOpen,
        branches: isStudied && !moment && now.branches.length > 1 ? now.branches : [],
      });
      say(status, moment?.caption ?? statusOf(now, this.#isStalled));
    }
    setText(byId("comment"), moment ? "" : now.comment);
    showScore(now);
    showButtons(now, this.#editor.isOpen);
    this.#review.mark(moment);
    this.#variations.draw(now);
    const cell = this.#pointers.previewed;
    offer(cell ? [{ step: cell, label: `Play ${cell}` }] : moment ? [] : now.choices, (step) => {
      this.#step(step);
      this.#board.focus();
    });
  }
}
