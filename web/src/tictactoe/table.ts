// The game in play: its board, its buttons, and the computer's turns.

import type { Findings, Game, Scene, Slip } from "#wasm";
import { action, byId, setText, setUsable } from "../dom";
import { type Ask, Engine } from "../engine/engine";
import { reason, sentence } from "../text";
import { BoardDrawing, type Pointers } from "./board";
import { clearReview, showReview } from "./review";
import { showScore, statusOf } from "./score";

const THINKING_SECONDS = 1;
const REVIEW_SECONDS_A_MOVE = 0.5;
/** A reply that came at once would look like part of the person's own move. */
const PAUSE_MS = 250;
const THINKING = "Thinking…";

const status = byId("game-status", HTMLElement);
const advice = byId("advice", HTMLElement);
const overlay = byId("overlay", HTMLInputElement);

export class Table {
  #game: Game;
  #scene: Scene;
  #pointers: Pointers = {};
  /** The mistake whose position is on the board, in place of the game's. */
  #recalled: Slip | undefined;

  readonly #engine = new Engine(byId("game-stage", HTMLElement), (text) => setText(advice, text));
  readonly #board = new BoardDrawing((cell) => this.#press(cell));
  readonly #undo = action("undo", () => this.#change((game) => game.undo()));
  readonly #redo = action("redo", () => this.#change((game) => game.redo()));
  readonly #hint = action("hint", () => this.#consult((ask) => this.#advise(ask)));
  readonly #review = action("review", () => this.#consult((ask) => this.#goOver(ask)));
  readonly #rematch = action("rematch", () => this.start(this.#game.rematch(), { focus: true }));
  readonly #back = action("back-to-game", () => this.#recall(undefined));

  constructor(
    game: Game,
    private readonly onChange: (game: Game) => void,
  ) {
    this.#game = game;
    this.#scene = game.scene();
    overlay.addEventListener("change", () => {
      this.#pointers.worths = undefined;
      if (!this.#isComputersTurn()) this.#consult(() => Promise.resolve());
      this.#draw();
    });
  }

  get game(): Game {
    return this.#game;
  }

  /** Puts a game on the table, or takes up the one that is there. */
  start(game: Game, { focus = false } = {}): void {
    if (game !== this.#game) this.#game.free();
    this.#game = game;
    this.#refresh();
    if (focus) this.#board.focus();
  }

  leave(): void {
    this.#engine.cancel();
  }

  #isComputersTurn(): boolean {
    return this.#scene.toMove?.level !== undefined;
  }

  #press(cell: string): void {
    if (this.#recalled) this.#recall(undefined);
    else if (!this.#isComputersTurn()) this.#change((game) => game.play(cell));
  }

  #change(change: (game: Game) => void): void {
    try {
      change(this.#game);
    } catch (error) {
      setText(advice, sentence(reason(error)));
      return;
    }
    this.#refresh();
  }

  #refresh(): void {
    this.#scene = this.#game.scene();
    this.#pointers = { last: this.#scene.moves.at(-1) };
    this.#recalled = undefined;
    setText(advice, "");
    this.#draw();
    this.onChange(this.#game);
    clearReview();
    this.#consult(async (ask) => {
      if (this.#isComputersTurn()) await this.#reply(ask);
    });
  }

  /** Every task ends by filling in the overlay, since it may have cancelled one that was to. */
  #consult(task: (ask: Ask) => Promise<void>): void {
    clearReview({ unlessFinished: true });
    if (advice.textContent === THINKING) setText(advice, "");
    this.#engine.run(async (ask, signal) => {
      await task(ask);
      if (signal.aborted || !overlay.checked || this.#pointers.worths) return;
      this.#pointers.worths = await ask("values", this.#game.record(), THINKING_SECONDS);
      this.#draw();
    });
  }

  async #reply(ask: Ask): Promise<void> {
    const record = this.#game.record();
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const cell = await ask("reply", record, THINKING_SECONDS);
    if (cell !== undefined) this.#change((game) => game.play(cell));
  }

  async #advise(ask: Ask): Promise<void> {
    setText(advice, THINKING);
    const hint = await ask("hint", this.#game.record(), THINKING_SECONDS);
    this.#pointers.advised = hint?.cell;
    this.#recalled = undefined;
    setText(advice, hint?.sentence ?? "");
    this.#draw();
  }

  async #goOver(ask: Ask): Promise<void> {
    const record = this.#game.record();
    setText(advice, "");
    clearReview();
    let findings: Findings = { judged: 0, slips: [], summary: undefined };
    for (;;) {
      showReview(findings, this.#scene.moves.length, (slip) => this.#recall(slip));
      if (findings.summary !== undefined) return;
      findings = await ask("review", record, REVIEW_SECONDS_A_MOVE);
    }
  }

  #recall(slip: Slip | undefined): void {
    this.#recalled = slip;
    this.#draw();
    if (slip) status.scrollIntoView({ block: "nearest" });
    else this.#board.focus();
  }

  #draw(): void {
    const [scene, slip] = [this.#scene, this.#recalled];
    if (slip) {
      this.#board.draw(this.#game.boardAfter(slip.ply), {
        last: slip.played,
        advised: slip.better,
      });
      setText(status, `Move ${slip.ply} was ${slip.played}; ${slip.better} was better.`);
    } else {
      this.#board.draw(scene.board, this.#pointers);
      setText(status, statusOf(scene));
    }
    showScore(scene);
    setUsable(this.#undo, scene.canUndo);
    setUsable(this.#redo, scene.canRedo);
    setUsable(this.#hint, scene.toMove !== undefined && !this.#isComputersTurn());
    setUsable(this.#review, scene.moves.length > 0 && !this.#isComputersTurn());
    this.#rematch.hidden = scene.result === undefined;
    this.#back.hidden = !slip;
    byId("overlay-key", HTMLElement).hidden = !overlay.checked;
  }
}
