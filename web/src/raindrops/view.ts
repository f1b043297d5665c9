import type { Sound } from "#wasm/raindrops";
import { action, byId, say, setText } from "../dom";
import { Engine } from "../engine/engine";
import { changesIn, fill, onEdit, recordForm, restore, valuesOf } from "../form";
import type { View } from "../history";
import { reveal } from "../sight";
import { abridged } from "../text";
import { showExplanation } from "./explanation";
import { Factoring } from "./factoring";
import { Grid } from "./grid";

/** An answer that takes longer than this says that it is on its way, and the old one goes. */
const PATIENCE_MS = 200;

const form = byId("raindrops-form", HTMLFormElement);
const stage = byId("number-stage");
const remark = byId("factor-remark");

export function raindropsView(): View {
  let said: Sound | undefined;
  /** The text of the number that is being factored. */
  let factored = "";
  const draw = () => showExplanation(factoring.number, said, factoring.found);
  const factoring = new Factoring(draw);
  const engine = new Engine({ stage: remark, status: remark, onFailure: draw });
  const grid = new Grid((number) => {
    stage.style.minHeight = `${stage.getBoundingClientRect().height}px`;
    fill(form, { number });
    update("number");
  });
  const stop = action("stop-reading", () => {
    engine.cancel();
    say(remark, "Stopped before the number was worked out.");
  });
  keepGridStill();
  for (const example of byId("notations").querySelectorAll("button")) {
    example.addEventListener("click", () => {
      fill(form, { number: example.textContent });
      update("number");
      reveal(stage);
    });
  }

  /** A range in Number goes to the grid only when it is new, so that Range can then be changed. */
  function explain(isNew: boolean): void {
    const { number: typed = "", rules = "" } = valuesOf(form);
    engine.run(async (ask, signal) => {
      said = undefined;
      const waiting = setTimeout(() => {
        if (typed !== factored) factoring.take(undefined);
        draw();
        say(remark, "Working it out…");
        stop.hidden = false;
      }, PATIENCE_MS);
      const done = () => {
        clearTimeout(waiting);
        stop.hidden = true;
      };
      signal.addEventListener("abort", done);
      let number: string | undefined;
      try {
        if (typed.trim() === "") throw new Error("type a whole number, of any size");
        const reading = await ask("raindrops", "read", typed);
        number = reading.number;
        if (reading.isRange && isNew) {
          fill(form, { range: typed });
          update("range");
        }
        said = await ask("raindrops", "sound", number, rules);
        say(remark, remarkOn(typed, number, reading.isRange));
      } finally {
        if (!signal.aborted) {
          done();
          factored = typed;
          factoring.take(number);
          grid.mark(number);
        }
      }
      draw();
    });
  }

  /** Works out again what the edited field bears on. */
  function update(edited: string): void {
    recordForm("raindrops", form);
    const isChanged = changesIn(byId("rules-panel")).length > 0;
    const rules = isChanged ? (valuesOf(form).rules ?? "").trim().split(/\n+/) : [];
    setText(byId("sounds-in-force"), abridged(rules.join(", "), 80));
    if (edited === "rules" || edited === "number") explain(edited === "number");
    if (edited !== "number") grid.update(valuesOf(form));
  }

  onEdit(form, (name) => {
    stage.style.minHeight = "";
    update(name);
  });
  return {
    pastime: "raindrops",
    open(arrival) {
      stage.style.minHeight = "";
      restore(form, arrival);
      update("range");
      explain(!arrival.draft && arrival.link?.range === undefined);
    },
    close() {
      engine.cancel();
      grid.close();
    },
  };
}

/** Once a cell is chosen the answer may only grow, and the page scrolls by as much as it does. */
function keepGridStill(): void {
  new ResizeObserver(() => {
    const growth = stage.getBoundingClientRect().height - parseFloat(stage.style.minHeight);
    if (!(growth > 0)) return;
    stage.style.minHeight = `${stage.getBoundingClientRect().height}px`;
    scrollBy(0, growth);
  }).observe(stage);
}

function remarkOn(typed: string, number: string, isRange: boolean): string {
  if (isRange) return "That is a range. This is its first number.";
  return typed.trim() === number ? "" : `Read as ${abridged(number, 25)}.`;
}
