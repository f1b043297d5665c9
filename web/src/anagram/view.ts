// The anagram views share one form, one word list and one engine.

import { byId, say, setText } from "../dom";
import { Engine } from "../engine/engine";
import { changesIn, fill, fitBoxes, onEdit, recordForm, restore, valuesOf } from "../form";
import type { View } from "../history";
import { checker } from "./check";
import { solver } from "./clue";
import { finder } from "./find";
import { WordList } from "./list";
import { MeaningCard } from "./meaning";
import type { Host, Needs } from "./panel";
import { bee, rack } from "./rack";
import { wordle } from "./wordle";

/** On a phone, so many pixels under the status reach down to the first words. */
const GLIMPSE = 230;

const form = byId("anagram-form", HTMLFormElement);
const status = byId("anagram-status");

export function anagramViews(): [string, View][] {
  const host: Host = {
    say: (text, tone) => say(status, text, tone),
    edit(fields) {
      fill(form, fields);
      update();
    },
    define: (word) => meaning.show(word, valuesOf(form)),
  };
  const panels = {
    check: checker(host),
    find: finder(host),
    clue: solver(host),
    rack: rack(host),
    wordle: wordle(host),
    bee: bee(host),
  };
  let shown: keyof typeof panels | undefined;

  const list = new WordList(() => valuesOf(form), update);
  const meaning = new MeaningCard(list);
  const engine = new Engine({
    stage: byId("anagram-stage"),
    status,
    onFailure: () => shown && panels[shown].clear(),
  });

  function update(): void {
    if (!shown) return;
    const [panel, fields] = [panels[shown], valuesOf(form)];
    recordForm(shown, form);
    fitBoxes(form);
    const inForce = [...changesIn(byId("anagram-options")), list.name];
    setText(byId("options-in-force"), inForce.filter(Boolean).join(" · "));
    engine.run(async (ask) => {
      const load = (needs?: Needs) => list.load(ask, fields, needs);
      await panel.answer(ask, fields, load);
      // A view that needs no list must still say how the user's own was read.
      if (list.name !== undefined && !list.isDescribed) await load();
    });
  }

  onEdit(form, (name) => {
    if (name === "lang" || name === "keep-accents") list.keepAlphabet();
    update();
    keepAnswersInSight(shown === "check" ? 0 : GLIMPSE);
  });

  return (Object.keys(panels) as (keyof typeof panels)[]).map((name) => [
    name,
    {
      pastime: "anagrams",
      open(arrival) {
        shown = name;
        host.say("");
        restore(form, arrival);
        if (!arrival.link?.lang && !arrival.link?.["keep-accents"]) fill(form, list.alphabet);
        update();
      },
      close() {
        shown = undefined;
        engine.cancel();
        meaning.close();
      },
    },
  ]);
}

/** Where the fields stand above the answers, scrolls as far as the field being typed in allows. */
function keepAnswersInSight(glimpse: number): void {
  const field = document.activeElement?.closest("label, [role=group]");
  if (!field || matchMedia("(width >= 56rem)").matches) return;
  const bottom = visualViewport?.height ?? innerHeight;
  const hidden = status.getBoundingClientRect().bottom + glimpse - bottom;
  const room = field.getBoundingClientRect().top;
  if (hidden > 0 && room > 0) scrollBy(0, Math.min(hidden, room));
}
