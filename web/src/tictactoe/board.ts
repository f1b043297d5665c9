// The board: a button for each cell, with whatever the coach has to show laid over it.

import type { Board, Square, Worth } from "#wasm";
import { inGrid, setTabStop, steerByArrows } from "../arrows";
import { button, byId, html, svg } from "../dom";

/** Cells to point out, and what moves are worth. */
export interface Pointers {
  last?: string | undefined;
  advised?: string | undefined;
  worths?: Worth[] | undefined;
}

const frame = byId("board-frame", HTMLElement);
const cells = byId("board", HTMLElement);
const stroke = byId("stroke", SVGSVGElement);

export class BoardDrawing {
  #shape = { width: 0, height: 0 };
  #buttons: HTMLButtonElement[] = [];

  constructor(private readonly press: (cell: string) => void) {
    steerByArrows(
      cells,
      inGrid(() => this.#shape.width),
    );
  }

  draw(board: Board, { last, advised, worths = [] }: Pointers): void {
    const [width, height] = [board.columns.length, board.rows.length];
    if (width !== this.#shape.width || height !== this.#shape.height) this.#build(board);
    this.#shape = { width, height };
    const worthOf = new Map(worths.map((worth) => [worth.cell, worth]));
    board.squares.forEach((square, index) => {
      const element = this.#buttons[index];
      if (!element) return;
      const worth = worthOf.get(square.cell);
      element.ariaLabel = spoken(square, worth, square.cell === advised);
      element.classList.toggle("last", square.cell === last);
      element.classList.toggle("advised", square.cell === advised);
      element.classList.toggle("in-line", square.isInLine);
      paint(element, square.mark, worth);
    });
    stroke.replaceChildren(...lineThrough(board));
  }

  focus(): void {
    cells.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }

  #build({ columns, rows, squares }: Board): void {
    frame.style.setProperty("--width", String(columns.length));
    frame.style.setProperty("--height", String(rows.length));
    stroke.setAttribute("viewBox", `0 0 ${columns.length} ${rows.length}`);
    const labels = (names: unknown[]) => names.map((name) => html("span", {}, String(name)));
    byId("board-rows", HTMLElement).replaceChildren(...labels(rows));
    byId("board-columns", HTMLElement).replaceChildren(...labels(columns));
    this.#buttons = squares.map(({ cell }) => button({ tabindex: -1 }, () => this.press(cell)));
    cells.replaceChildren(...this.#buttons);
    const middle = Math.floor(rows.length / 2) * columns.length + Math.floor(columns.length / 2);
    setTabStop(cells, this.#buttons[middle]);
  }
}

export function drawnMark(mark: string): SVGElement {
  const strokes =
    mark === "X"
      ? [svg("path", { d: "M27 27 73 73M73 27 27 73", pathLength: 1 })]
      : [svg("circle", { cx: 50, cy: 50, r: 26, pathLength: 1 })];
  const attributes = { viewBox: "0 0 100 100", "data-mark": mark, "aria-hidden": "true" };
  return svg("svg", attributes, ...strokes);
}

function spoken({ cell, mark, isInLine }: Square, worth: Worth | undefined, isAdvised: boolean) {
  const remarks = [isInLine && "in the line", isAdvised && "advised", worth?.outlook];
  return [cell, mark ?? "empty", ...remarks].filter(Boolean).join(", ");
}

/** A mark that is already there is left alone, so that only a new one is seen being drawn. */
function paint(element: HTMLElement, mark: string | undefined, worth: Worth | undefined): void {
  if (mark === undefined) element.replaceChildren(...(worth ? [drawnWorth(worth)] : []));
  else if (!element.querySelector(`[data-mark=${mark}]`)) element.replaceChildren(drawnMark(mark));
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
