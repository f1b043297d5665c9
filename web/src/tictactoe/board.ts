// The board: a button for each cell, with whatever the coach has to show laid over it.

import type { Worth } from "#wasm/computer";
import type { Board, Square } from "#wasm/game";
import { inGrid, setTabStop, steerByArrows } from "../arrows";
import { button, byId, html, setChildren, svg } from "../dom";

/** Cells to point out, and what moves are worth. */
export interface Pointers {
  advised?: string | undefined;
  previewed?: string | undefined;
  worths?: Worth[] | undefined;
  /** Moves that might come next, in order. */
  line?: string[] | undefined;
  /** The moves that are known to come next, which are lettered. */
  branches?: string[];
  /** A move that was a mistake, shown faintly on the board that it was made on. */
  mistaken?: string | undefined;
  /** Whether each mark has the number of its move, while no line has numbers of its own. */
  isNumbered?: boolean;
}

/** A finger may miss a cell narrower than this, in pixels, and any pointer one of the second. */
const SMALL_FOR_A_FINGER = 36;
const SMALL_FOR_A_MOUSE = 22;

/** A board with this many rows is given more of the window. */
const LARGE_BOARD = 9;

const room = byId("board-room");
const frame = byId("board-frame");
const cells = byId("board");
const stroke = byId("stroke", SVGSVGElement);

export class BoardDrawing {
  #shape = { width: 0, height: 0 };
  #buttons: HTMLButtonElement[] = [];
  #last: string | undefined;
  #isTouch = false;

  /** A press is sure unless it may have been meant for the next cell. */
  constructor(private readonly press: (cell: string, isSure: boolean) => void) {
    const columns = () => this.#shape.width;
    steerByArrows(cells, inGrid(columns));
    cells.addEventListener("pointerdown", (event) => {
      this.#isTouch = event.pointerType !== "mouse";
    });
  }

  draw(board: Board, pointers: Pointers): void {
    const { advised, previewed, mistaken, worths = [], line = [], branches = [] } = pointers;
    const isNumbered = pointers.isNumbered && line.length === 0;
    const [width, height] = [board.columns.length, board.rows.length];
    if (width !== this.#shape.width || height !== this.#shape.height) this.#build(board);
    this.#shape = { width, height };
    frame.classList.toggle("line-loses", board.lineLoses);
    const worthOf = new Map(worths.map((worth) => [worth.cell, worth]));
    board.squares.forEach((square, index) => {
      const element = this.#buttons[index];
      if (!element) return;
      const { cell, mark, foul } = square;
      const worth = worthOf.get(cell);
      element.ariaLabel = spoken(square, worth, cell === advised, board.lineLoses);
      element.classList.toggle("last", cell === board.last);
      element.classList.toggle("advised", cell === advised);
      element.classList.toggle("previewed", cell === previewed);
      element.classList.toggle("in-line", square.isInLine);
      element.classList.toggle("mistaken", cell === mistaken);
      const isPencilled = cell === previewed || (cell === mistaken && !line.includes(cell));
      const shown = mark ?? (isPencilled ? board.nextMark : undefined);
      if (shown !== undefined) paint(element, shown, isNumbered ? square.number : undefined);
      else if (line.includes(cell)) setChildren(element, drawnStep(line.indexOf(cell)));
      else if (branches.includes(cell)) setChildren(element, drawnBranch(branches.indexOf(cell)));
      else if (foul !== undefined) setChildren(element, html("i", { title: foul }));
      else setChildren(element, worth && drawnWorth(worth));
    });
    stroke.replaceChildren(...lineThrough(board));
    if (board.last !== this.#last) scrollToLastMove();
    this.#last = board.last;
  }

  focus(): void {
    cells.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
  }

  #isSure({ detail }: MouseEvent): boolean {
    const isByKey = detail === 0;
    const isPhone = matchMedia("(width < 36rem)").matches;
    const small = this.#isTouch ? SMALL_FOR_A_FINGER : isPhone ? SMALL_FOR_A_MOUSE : 0;
    return isByKey || cells.offsetWidth / this.#shape.width >= small;
  }

  #build({ columns, rows, squares }: Board): void {
    byId("game").classList.toggle("large", rows.length >= LARGE_BOARD);
    frame.style.setProperty("--width", String(columns.length));
    frame.style.setProperty("--height", String(rows.length));
    stroke.setAttribute("viewBox", `0 0 ${columns.length} ${rows.length}`);
    const labels = (names: unknown[]) => names.map((name) => html("span", {}, String(name)));
    byId("board-rows").replaceChildren(...labels(rows));
    byId("board-columns").replaceChildren(...labels(columns));
    this.#buttons = squares.map(({ cell }) =>
      button({}, (event) => this.press(cell, this.#isSure(event))),
    );
    cells.replaceChildren(...this.#buttons);
    const middle = Math.floor(rows.length / 2) * columns.length + Math.floor(columns.length / 2);
    setTabStop(cells, this.#buttons[middle]);
  }
}

export function drawnMark(mark: string): SVGElement {
  const shape =
    mark === "X"
      ? svg("path", { d: "M27 27 73 73M73 27 27 73", pathLength: 1 })
      : svg("circle", { cx: 50, cy: 50, r: 26, pathLength: 1 });
  return svg("svg", { viewBox: "0 0 100 100", "data-mark": mark, "aria-hidden": "true" }, shape);
}

function spoken(square: Square, worth: Worth | undefined, isAdvised: boolean, lineLoses: boolean) {
  const { cell, mark, isInLine, foul } = square;
  const remarks = [
    isInLine && (lineLoses ? "in the losing line" : "in the line"),
    foul && `forbidden: ${foul}`,
    isAdvised && "advised",
    worth?.outlook,
  ];
  return [cell, mark ?? "empty", ...remarks].filter(Boolean).join(", ");
}

/** A mark that is already there is left alone, so that only a new one is seen being drawn. */
function paint(element: HTMLElement, mark: string, number: number | undefined): void {
  if (!element.querySelector(`[data-mark=${mark}]`)) element.replaceChildren(drawnMark(mark));
  element.querySelector("b")?.remove();
  if (number !== undefined) element.append(html("b", {}, String(number)));
}

/** A board wider than the window scrolls sideways. */
function scrollToLastMove(): void {
  const last = cells.querySelector(".last")?.getBoundingClientRect();
  const { left, right } = room.getBoundingClientRect();
  if (last && (last.left < left || last.right > right)) {
    room.scrollLeft += (last.left + last.right - left - right) / 2;
  }
}

function drawnStep(index: number): HTMLElement {
  return html("span", { class: "step", "data-reply": index % 2 === 1 }, String(index + 1));
}

function drawnBranch(index: number): HTMLElement {
  return html("span", { class: "branch" }, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[index] ?? "•");
}

function drawnWorth({ outlook, percent, isProved }: Worth): HTMLElement {
  const long = isProved ? outlook : `${percent}%`;
  const short = isProved ? outlook.charAt(0).toUpperCase() : String(percent);
  const worth = html(
    "span",
    { class: "worth", "data-leaning": percent !== 50 && (percent > 50 ? "good" : "poor") },
    html("span", { class: "long" }, long),
    html("span", { class: "short" }, short),
  );
  worth.style.setProperty("--strength", String(Math.abs(percent - 50) / 50));
  return worth;
}

/** A stroke through the line that ended the game. Where two lines cross, their colour must do. */
function lineThrough({ squares, columns }: Board): SVGElement[] {
  const centres = squares.flatMap(({ isInLine }, index) =>
    isInLine
      ? { x: (index % columns.length) + 0.5, y: Math.floor(index / columns.length) + 0.5 }
      : [],
  );
  const [from, to] = [centres[0], centres.at(-1)];
  if (!from || !to) return [];
  const isStraight = centres.every(
    ({ x, y }) => (x - from.x) * (to.y - from.y) === (y - from.y) * (to.x - from.x),
  );
  return isStraight ? [svg("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y })] : [];
}
