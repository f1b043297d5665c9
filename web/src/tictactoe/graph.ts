// X's chance after each move, from a sure loss at the bottom to a sure win at the top.

import type { Moment } from "#wasm/computer";
import { byId, svg } from "../dom";

const graph = byId("graph", SVGSVGElement);
const { width, height } = graph.viewBox.baseVal;
const MARGIN = 8;

export function drawGraph(moments: Moment[], plies: number, cursor: number): void {
  const x = (ply: number) => MARGIN + ((width - 2 * MARGIN) * ply) / Math.max(plies, 1);
  const y = (percent: number) => MARGIN + (height - 2 * MARGIN) * (1 - percent / 100);
  const points = moments.map(({ ply, percentForX }) => `${x(ply)},${y(percentForX)}`);
  const slips = moments.filter(({ mistake }) => mistake !== undefined);
  graph.replaceChildren(
    svg("line", { class: "even", x1: 0, x2: width, y1: y(50), y2: y(50) }),
    svg("text", { x: MARGIN, y: y(88) }, "X wins"),
    svg("text", { x: MARGIN, y: y(2) }, "O wins"),
    svg("line", { class: "cursor", x1: x(cursor), x2: x(cursor), y1: 0, y2: height }),
    svg("polyline", { points: points.join(" ") }),
    ...slips.map((slip) => svg("circle", { cx: x(slip.ply), cy: y(slip.percentForX), r: 4 })),
  );
}

/** Calls `press` with how far along the game the pointer is, from 0 to 1. */
export function onGraphPress(press: (share: number) => void): void {
  graph.addEventListener("click", ({ clientX }) => {
    const box = graph.getBoundingClientRect();
    press((((clientX - box.left) * width) / box.width - MARGIN) / (width - 2 * MARGIN));
  });
}
