// The checker, the finder and the rack share one form, one word list and one engine.

import { languages } from "#wasm";
import { type Fields, type View, writeAddressSoon } from "../address";
import { byId, setText } from "../dom";
import { type Ask, Engine } from "../engine/engine";
import type { Source } from "../engine/jobs";
import { fill, linkFieldsOf, onEdit, restore, valuesOf } from "../form";
import { checker } from "./check";
import { finder } from "./find";
import { Library } from "./library";
import { rack } from "./rack";

/** What sets one of the three views apart. */
export interface Panel {
  answer(ask: Ask, form: Fields, list: () => Promise<Source>): Promise<void>;
  clear(): void;
}

/** What a panel may do to the view around it. */
export interface Desk {
  say(text: string, tone?: string): void;
  /** Changes some fields, as if they had been typed. */
  edit(fields: Fields): void;
}

export function anagramViews(): [string, View][] {
  const form = byId("anagram-form", HTMLFormElement);
  const status = byId("anagram-status", HTMLElement);
  const desk: Desk = {
    say(text, tone = "") {
      setText(status, text);
      status.dataset.tone = tone;
    },
    edit(fields) {
      fill(form, fields);
      update();
    },
  };
  const panels = { check: checker(desk), find: finder(desk), rack: rack(desk) };
  let shown: keyof typeof panels = "check";

  const library = new Library(update);
  const engine = new Engine(byId("anagram-stage", HTMLElement), (sentence) => {
    panels[shown].clear();
    desk.say(sentence, "refusal");
  });

  function update(): void {
    const fields = valuesOf(form);
    writeAddressSoon(shown, linkFieldsOf(form));
    engine.run(async (ask, signal) => {
      await library.describe(ask, fields);
      await panels[shown].answer(ask, fields, () => library.source(signal, desk));
    });
  }

  const choices = languages().map(({ code, name }) => new Option(name, code, code === "en"));
  byId("lang", HTMLSelectElement).replaceChildren(...choices);
  fill(form, { lang: "en" });
  onEdit(form, update);

  return (["check", "find", "rack"] as const).map((name) => [
    name,
    {
      open(fields) {
        shown = name;
        desk.say("");
        if (fields) restore(form, fields);
        update();
      },
      close: () => engine.cancel(),
    },
  ]);
}
