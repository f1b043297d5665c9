import type { Sound } from "#wasm/raindrops";
import { byId, say, setText } from "../dom";
import { Engine } from "../engine/engine";
import { changesIn, fill, onEdit, recordForm, restore, valuesOf } from "../form";
import type { View } from "../history";
import { abridged } from "../text";
import { showExplanation } from "./explanation";
import { Factoring } from "./factoring";
import { Grid } from "./grid";

const form = byId("raindrops-form", HTMLFormElement);
const stage = byId("number-stage", HTMLElement);
const remark = byId("factor-remark", HTMLElement);

export function raindropsView(): View {
  let said: Sound | undefined;
  const draw = () => showExplanation(factoring.number, said, factoring.found);
  const factoring = new Factoring(draw);
  const engine = new Engine({ stage: remark, status: remark, onFailure: draw });
  const grid = new Grid((number) => {
    // The answer keeps its height, so that the grid below stays under the pointer.
    stage.style.height = `${stage.getBoundingClientRect().height}px`;
    fill(form, { number });
    update("number");
  });

  function explain(): void {
    const { number: typed = "", rules = "" } = valuesOf(form);
    engine.run(async (ask, signal) => {
      said = undefined;
      let number: string | undefined;
      try {
        if (typed.trim() === "") throw new Error("type a whole number, of any size");
        const reading = await ask("raindrops", "read", typed);
        number = reading.number;
        say(remark, remarkOn(typed, number, reading.isRange));
        if (reading.isRange) {
          fill(form, { range: typed });
          update("range");
        }
      } finally {
        if (!signal.aborted) {
          factoring.take(number);
          grid.mark(number);
        }
      }
      said = await ask("raindrops", "sound", number, rules);
      draw();
    });
  }

  /** Works out again what the edited field bears on, or everything. */
  function update(edited = "rules"): void {
    recordForm("raindrops", form);
    const isChanged = changesIn(byId("rules-panel", HTMLElement)).length > 0;
    const rules = isChanged ? (valuesOf(form).rules ?? "").trim().split(/\n+/) : [];
    setText(byId("sounds-in-force", HTMLElement), abridged(rules.join(", "), 80));
    if (edited === "rules" || edited === "number") explain();
    if (edited !== "number") grid.update(valuesOf(form));
  }

  onEdit(form, (name) => {
    stage.style.height = "";
    update(name);
  });
  return {
    pastime: "raindrops",
    open(arrival) {
      stage.style.height = "";
      restore(form, arrival);
      update();
    },
    close() {
      engine.cancel();
      factoring.stop();
      grid.close();
    },
  };
}

function remarkOn(typed: string, number: string, isRange: boolean): string {
  if (isRange) return "That is a range, so the grid below shows it. This is its first number.";
  return typed.trim() === number ? "" : `Read as ${abridged(number, 25)}.`;
}
