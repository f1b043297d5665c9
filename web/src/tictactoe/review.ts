// The mistakes of a game, listed as the coach finds them.

import type { Findings, Slip } from "#wasm";
import { button, byId, html, setText } from "../dom";

const panel = byId("findings", HTMLElement);
const progress = byId("review-progress", HTMLProgressElement);
const summary = byId("review-summary", HTMLElement);
const list = byId("slips", HTMLElement);

export function showReview(findings: Findings, moves: number, recall: (slip: Slip) => void): void {
  panel.hidden = false;
  progress.hidden = findings.summary !== undefined;
  progress.max = moves;
  progress.value = findings.judged;
  setText(summary, findings.summary ?? "Going through the moves…");
  for (const slip of findings.slips.slice(list.children.length)) {
    const item = button({}, () => recall(slip), slip.sentence);
    list.append(html("li", {}, item));
  }
}

export function clearReview({ unlessFinished = false } = {}): void {
  if (unlessFinished && progress.hidden) return;
  panel.hidden = true;
  summary.replaceChildren();
  list.replaceChildren();
}
