// How a game stands, in words and on the scoreboard.

import type { Scene, Seat } from "#wasm/game";
import { byId, type Child, html, setText } from "../dom";
import { drawnMark } from "./board";

/** `isStalled` says that the computer is not thinking, though it is its turn. */
export function statusOf(scene: Scene, isStalled: boolean): string {
  const { board, lastMover, toAct, result, isComputersTurn } = scene;
  const played = lastMover && `${lastMover} played ${board.last ?? ""}.`;
  const doing = isComputersTurn && !isStalled ? "is thinking…" : "to move.";
  return [played, toAct ? `${toAct} ${doing}` : result].filter(Boolean).join(" ");
}

export function showScore({ seats, draws, rules, board }: Scene): void {
  const aim = board.lineLoses ? "try not to" : "be the first to";
  setText(byId("game-aim"), aim);
  setText(byId("game-rules"), rules);
  byId("score").replaceChildren(
    ...seats.map((seat) => tally(nameplate(seat), seat.wins, seat.isToAct)),
    tally(["Draws"], draws, false),
  );
}

function nameplate({ name, mark, level }: Seat): Child[] {
  const aside = level !== undefined && [" ", html("small", {}, level.replace(/^\d/, "level $&"))];
  const unseen = html("span", { class: "unseen" }, ` (${mark})`);
  return [drawnMark(mark), html("bdi", {}, name), aside, unseen];
}

function tally(label: Child[], count: number, isToMove: boolean): HTMLElement {
  const parts = [html("dt", {}, ...label), html("dd", {}, String(count))];
  return html("div", { "data-to-move": isToMove }, parts);
}
