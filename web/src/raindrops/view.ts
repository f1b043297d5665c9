import { type Explanation, usualRules } from "#wasm";
import { type View, writeAddressSoon } from "../address";
import { action, byId, html, setText } from "../dom";
import { Engine } from "../engine/engine";
import { fill, linkFieldsOf, onEdit, restore, valuesOf } from "../form";
import { abridged } from "../text";
import { Grid } from "./grid";
import { drawnTree } from "./tree";
import { voiced } from "./voice";

/** The sound comes at once, with the easy factors. The hard ones get more time. */
const GLANCE_SECONDS = 0.05;
const USUAL_SECONDS = 5;
const PATIENT_SECONDS = 60;

const form = byId("raindrops-form", HTMLFormElement);
const sound = byId("sound", HTMLElement);
const equation = byId("equation", HTMLElement);
const remark = byId("factor-remark", HTMLElement);
const tree = byId("tree", HTMLElement);

export function raindropsView(): View {
  const persist = action("keep-factoring", () => explain(PATIENT_SECONDS));
  const engine = new Engine(byId("number-stage", HTMLElement), (sentence) => {
    for (const part of [sound, equation, tree]) part.replaceChildren();
    say(sentence, "refusal");
  });
  const grid = new Grid((number) => {
    fill(form, { number });
    update("number");
    sound.scrollIntoView({ block: "nearest" });
  });

  function explain(seconds: number): void {
    const { number = "", rules = "" } = valuesOf(form);
    persist.hidden = true;
    engine.run(async (ask) => {
      if (number.trim() === "") throw new Error("type a whole number, of any size");
      let explanation = await ask("explain", number, rules, GLANCE_SECONDS);
      show(explanation);
      if (!explanation.isFinished && !explanation.isTooLong) {
        say("Still factoring the part in brackets…");
        explanation = await ask("explain", number, rules, seconds);
        show(explanation);
      }
      say(remarkOn(explanation, seconds));
      persist.hidden = explanation.isFinished || explanation.isTooLong || seconds > USUAL_SECONDS;
    });
  }

  /** Works out again what the edited field bears on, or everything. */
  function update(edited = "rules"): void {
    writeAddressSoon("raindrops", linkFieldsOf(form));
    if (edited === "rules" || edited === "number") explain(USUAL_SECONDS);
    if (edited !== "number") grid.update(valuesOf(form));
  }

  byId("rules", HTMLTextAreaElement).defaultValue = usualRules().trim();
  onEdit(form, update);
  return {
    open(fields) {
      if (fields) restore(form, fields);
      update();
    },
    close() {
      engine.cancel();
      grid.close();
    },
  };
}

function say(text: string, tone = ""): void {
  setText(remark, text);
  remark.dataset.tone = tone;
}

function show(explanation: Explanation): void {
  const sounds = explanation.voices.map((voice) => html("span", voiced(voice.place), voice.sound));
  sound.replaceChildren(...(sounds.length > 0 ? sounds : [abridged(explanation.sound, 25)]));
  setText(equation, abridged(explanation.equation, 1200));
  tree.replaceChildren(drawnTree(explanation.tree));
  tree.scrollLeft = (tree.scrollWidth - tree.clientWidth) / 2;
}

function remarkOn({ isFinished, isTooLong }: Explanation, seconds: number): string {
  if (isFinished) return "";
  const why = isTooLong ? "is too long to factor" : `did not split in ${seconds} seconds`;
  return `The part in brackets ${why}. The sound is right all the same.`;
}
