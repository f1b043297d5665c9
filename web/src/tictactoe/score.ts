// How a game stands, in words and on the scoreboard.

import type { Scene, Seat } from "#wasm";
import { byId, html, setText } from "../dom";
import { drawnMark } from "./board";

export function statusOf({ moves, lastMover, toMove, result }: Scene): string {
  const played = lastMover && `${lastMover.name} played ${moves.at(-1) ?? ""}.`;
  const doing = toMove?.level === undefined ? "to move." : "is thinking…";
  const next = toMove ? `${toMove.name} (${toMove.mark}) ${doing}` : result;
  return [played, next].filter(Boolean).join(" ");
}

export function showScore({ seats, draws, toMove, rules }: Scene): void {
  setText(byId("game-rules", HTMLElement), rules);
  byId("score", HTMLElement).replaceChildren(
    ...seats.map((seat) => tally(nameplate(seat), seat.wins, seat.mark === toMove?.mark)),
    tally(["Draws"], draws, false),
  );
}

function nameplate({ name, mark, level }: Seat): (Node | string)[] {
  const aside = level === undefined ? [] : [" ", html("small", {}, level)];
  const unseen = html("span", { class: "unseen" }, ` (${mark})`);
  return [drawnMark(mark), html("bdi", {}, name), ...aside, unseen];
}

function tally(label: (Node | string)[], count: number, isToMove: boolean): HTMLElement {
  const parts = [html("dt", {}, ...label), html("dd", {}, String(count))];
  return html("div", { "data-to-move": isToMove }, ...parts);
}
