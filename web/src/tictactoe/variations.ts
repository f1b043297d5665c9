// The current line as a list of moves, with the variations that branch from it.

import { type GameState, mainLine, promote, prune, type Scene, walk } from "#wasm/game";
import { setTabStop, steerByArrows } from "../arrows";
import { action, button, byId, html, setText, setUsable } from "../dom";

const panel = byId("study", HTMLDetailsElement);
const list = byId("moves");

type Change = (change: (state: GameState) => GameState) => void;

export class Variations {
  #drawn = "";
  readonly #buttons = {
    mainLine: action("main-line", () => this.browse(mainLine)),
    promote: action("promote", () => this.edit(promote)),
    prune: action("prune", () => {
      if (confirm("Delete this move, and all that follows it?")) this.edit(prune);
    }),
  };

  constructor(
    private readonly browse: Change,
    private readonly edit: Change,
    onToggle: () => void,
  ) {
    steerByArrows(list);
    panel.addEventListener("toggle", onToggle);
  }

  get isOpen(): boolean {
    return panel.open;
  }

  open(): void {
    panel.open = true;
  }

  draw({ line, isOnMainLine }: Scene): void {
    const isAtStart = !line.some(({ isCurrent }) => isCurrent);
    setUsable(this.#buttons.mainLine, !isOnMainLine);
    setUsable(this.#buttons.promote, !isOnMainLine);
    setUsable(this.#buttons.prune, !isAtStart);
    setText(byId("which-line"), isOnMainLine ? "The main line" : "A variation");
    if (!panel.open || this.#drawn === JSON.stringify(line)) return;
    this.#drawn = JSON.stringify(line);

    const hadFocus = list.matches(":focus-within");
    const items = line.map(({ step, number, isCurrent, others }, count) => {
      const own = this.#move(count, step, number ? `${number}. ${step}` : step, isCurrent);
      return html("li", {}, own, ...others.map((other) => this.#move(count, other, `or ${other}`)));
    });
    list.replaceChildren(html("li", {}, this.#move(0, "", "No move", isAtStart)), ...items);
    const current = list.querySelector<HTMLButtonElement>("[aria-current]");
    setTabStop(list, current);
    list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2;
    if (hadFocus) current?.focus({ preventScroll: true });
  }

  #move(count: number, step: string, label: string, isCurrent = false): HTMLElement {
    const go = () => this.browse((state) => walk(state, count, step));
    return button({ "aria-current": isCurrent && "true" }, go, label);
  }
}
