// Setting up a problem: marks are put on the board in any order, and then it becomes a game.

import type { Board } from "#wasm/game";
import { action, byId } from "../dom";
import { tabStore } from "../storage";

const KEY = "parlour-set-up";

const tools = byId("editor", HTMLFormElement);
const chosen = (name: string) => (tools.elements.namedItem(name) as RadioNodeList).value;

/** It is kept over a reload, for as long as the game that it began from stands where it did. */
interface Draft {
  position: string;
  marks: Record<string, string | undefined>;
}

export class Editor {
  #draft = tabStore.readJson(KEY) as Draft | undefined;

  /** `finish` takes marks such as `x:h8 o:a1`, and the side to move. */
  constructor(
    private readonly redraw: () => void,
    finish: (marks: string, toMove: string) => void,
  ) {
    action("clear-set-up", () => this.#set(this.#draft && { ...this.#draft, marks: {} }));
    action("cancel-set-up", () => this.#set(undefined));
    action("finish-set-up", () => {
      const marks = Object.entries(this.#draft?.marks ?? {});
      const words = marks.flatMap(([cell, mark]) => (mark ? `${mark}:${cell}` : []));
      finish(words.join(" "), chosen("turn"));
    });
  }

  get isOpen(): boolean {
    return this.#draft !== undefined;
  }

  open(position: string, { squares }: Board): void {
    const marks = Object.fromEntries(squares.map(({ cell, mark }) => [cell, mark]));
    this.#set({ position, marks });
  }

  closeUnless(position?: string): void {
    if (this.#draft?.position === position) return;
    this.#draft = undefined;
    tabStore.remove(KEY);
  }

  /** Puts the chosen mark in a cell, or takes it away if it is there. */
  press(cell: string): void {
    if (!this.#draft) return;
    const [{ position, marks }, mark] = [this.#draft, chosen("mark")];
    this.#set({ position, marks: { ...marks, [cell]: marks[cell] === mark ? undefined : mark } });
  }

  /** A board of the same shape, with the marks so far. */
  drawnOn(board: Board): Board {
    const plain = { isInLine: false, number: undefined, foul: undefined };
    const marks = this.#draft?.marks ?? {};
    const squares = board.squares.map(({ cell }) => ({ ...plain, cell, mark: marks[cell] }));
    return { ...board, squares, last: undefined };
  }

  #set(draft: Draft | undefined): void {
    this.#draft = draft;
    if (draft) tabStore.write(KEY, JSON.stringify(draft));
    else tabStore.remove(KEY);
    this.redraw();
  }
}
