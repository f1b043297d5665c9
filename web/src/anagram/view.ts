// The checker, the finder and the rack share one form, one word list and one engine.

import { languages } from "#wasm";
import { type View, writeAddressSoon } from "../address";
import { byId, setText } from "../dom";
import { Engine } from "../engine/engine";
import { fill, linkFieldsOf, onEdit, restore, valuesOf } from "../form";
import { checker } from "./check";
import { finder } from "./find";
import { Library } from "./library";
import type { Host } from "./panel";
import { rack } from "./rack";

export function anagramViews(): [string, View][] {
  const form = byId("anagram-form", HTMLFormElement);
  const status = byId("anagram-status", HTMLElement);
  const host: Host = {
    say(text, tone = "") {
      setText(status, text);
      status.dataset.tone = tone;
    },
    edit(fields) {
      fill(form, fields);
      update();
    },
  };
  const panels = { check: checker(host), find: finder(host), rack: rack(host) };
  let shown: keyof typeof panels = "check";

  const library = new Library(update);
  const engine = new Engine(byId("anagram-stage", HTMLElement), (sentence) => {
    panels[shown].clear();
    host.say(sentence, "refusal");
  });

  function update(): void {
    const fields = valuesOf(form);
    writeAddressSoon(shown, linkFieldsOf(form));
    engine.run(async (ask, signal) => {
      await library.describe(ask, fields);
      await panels[shown].answer(ask, fields, () => library.source(signal, host));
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
        host.say("");
        if (fields) restore(form, fields);
        update();
      },
      close: () => engine.cancel(),
    },
  ]);
}
