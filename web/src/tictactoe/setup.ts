// The New game form. It shows the settings of the game in play, under whatever has been edited.

import type { Fields } from "../address";
import { action, byId, setText } from "../dom";
import { changesIn, fill, onEdit, valuesOf } from "../form";
import { reason, sentence } from "../text";

const NAMES = ["name1", "name2"];
/** These are rules of five in a row, so choosing one on the smallest board also widens it. */
const FIVE_IN_A_ROW = ["renju", "caro", "opening"];

const form = byId("setup", HTMLFormElement);
const refusal = byId("setup-refusal");

interface Actions {
  /** Throws if the fields make no game. */
  start(fields: Fields): void;
  rename(names: Fields): void;
  edited(): void;
}

export class Setup {
  /** The edits that wait for Start. */
  pending: Fields = {};
  #inPlay: Fields = {};
  readonly #rename = action("rename", () => this.#applyNames());

  constructor(private readonly actions: Actions) {
    onEdit(form, (name, value) => {
      const widens = FIVE_IN_A_ROW.includes(name) && value !== "" && valuesOf(form).size === "3x3";
      this.#edit({ [name]: value, ...(widens && { size: "15x15" }) });
    });
    for (const preset of form.querySelectorAll<HTMLElement>("[data-preset]")) {
      const fields = Object.fromEntries(new URLSearchParams(preset.dataset.preset));
      const plain = { connect: "", renju: "", caro: "", opening: "" };
      preset.addEventListener("click", () => this.#edit({ ...plain, ...fields }));
    }
    form.addEventListener("submit", () => this.#start());
    form.addEventListener("keydown", (event) => {
      const isName = event.target instanceof HTMLInputElement && NAMES.includes(event.target.name);
      if (event.key !== "Enter" || event.isComposing || !isName || !this.#canRename()) return;
      event.preventDefault();
      this.#applyNames();
    });
  }

  show(inPlay: Fields): void {
    this.#inPlay = inPlay;
    const fields = { ...inPlay, ...this.pending };
    const secondName = byId("second-name", HTMLFieldSetElement);
    secondName.disabled = secondName.hidden = fields.level2 !== "";
    fill(form, fields);
    showLevels(fields.size);
    const isWaiting = Object.keys(this.pending).length > 0;
    setText(byId("setup-waiting"), isWaiting ? "These changes wait for Start." : "");
    this.#rename.hidden = !this.#canRename() || !NAMES.some((name) => name in this.pending);
    const more = byId("more-rules");
    setText(byId("rules-in-force"), changesIn(more).join(" · "));
  }

  /** Names that are typed for another opponent belong to the next game, so Enter starts that. */
  #canRename(): boolean {
    return !("level2" in this.pending);
  }

  #edit(fields: Fields): void {
    const edits = Object.entries({ ...this.pending, ...fields });
    this.pending = Object.fromEntries(edits.filter(([name, text]) => text !== this.#inPlay[name]));
    setText(refusal, "");
    this.actions.edited();
  }

  #start(): void {
    const { pending } = this;
    try {
      this.pending = {};
      this.actions.start(valuesOf(form));
    } catch (error) {
      this.pending = pending;
      setText(refusal, sentence(reason(error)));
    }
  }

  #applyNames(): void {
    const edits = Object.entries(this.pending);
    this.pending = Object.fromEntries(edits.filter(([name]) => !NAMES.includes(name)));
    this.actions.rename(Object.fromEntries(edits.filter(([name]) => NAMES.includes(name))));
  }
}

/** The levels that have no name are offered on the larger boards. */
function showLevels(size = ""): void {
  const levels = form.elements.namedItem("level2") as HTMLSelectElement;
  for (const level of levels.querySelectorAll<HTMLOptionElement>("[data-unnamed]")) {
    level.hidden = /^3(x3)?$/.test(size) && !level.selected;
  }
  setText(byId("level-description"), levels.selectedOptions[0]?.title ?? "");
}
