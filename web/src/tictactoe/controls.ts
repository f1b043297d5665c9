// The buttons around the board.

import type { Scene } from "#wasm/game";
import { button, byId, setChildren, setUsable } from "../dom";

/** The row of buttons never changes, so that a press meant for one cannot land on another. */
export function showButtons(scene: Scene, isEditing: boolean): void {
  const { canUndo, canRedo, canHint, isComputersTurn, playedPlies, result } = scene;
  const usable = {
    undo: canUndo,
    redo: canRedo,
    hint: canHint,
    review: playedPlies > 0 && !isComputersTurn,
    rematch: result !== undefined,
    "forced-win": !isComputersTurn && !isEditing,
    "set-up": !isComputersTurn && !isEditing,
  };
  for (const [id, isUsable] of Object.entries(usable))
    setUsable(byId(id, HTMLButtonElement), isUsable);
  byId("rematch").classList.toggle("primary", usable.rematch);
}

/** Offers steps that are not taken by one press on the board. */
export function offer(offers: Scene["choices"], choose: (step: string) => void): void {
  const buttons = offers.map(({ step, label }) =>
    button({ class: "primary" }, () => choose(step), label),
  );
  setChildren(byId("choices"), buttons);
}
