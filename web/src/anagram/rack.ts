// The single words that a rack makes or that fit a pattern, and those of a Spelling Bee.

import type { RackWord } from "#wasm/words";
import type { Fields } from "../address";
import { counted } from "../text";
import { type Host, needsOf, type Panel } from "./panel";
import { clearShelves, MOST_SHOWN, shelve } from "./shelves";

export function rack(host: Host): Panel {
  return {
    async answer(ask, form, load) {
      if (![form.letters, form.pattern, form.with, form.means].some((text) => text?.trim())) {
        clearShelves();
        host.say("Type some letters, or a pattern.");
        return;
      }
      await load(needsOf(form));
      const found = await ask("words", "rack", form, MOST_SHOWN);
      host.say(shelve(found, (word) => headingOf(word, form), host));
    },
    clear: clearShelves,
  };
}

export function bee(host: Host): Panel {
  return {
    async answer(ask, form, load) {
      if (!form.centre?.trim() || !form.letters?.trim()) {
        clearShelves();
        host.say("Type the seven letters.");
        return;
      }
      await load(needsOf(form));
      const { rack, points, pangrams } = await ask("words", "bee", form, MOST_SHOWN);
      const heading = ({ spelling, score }: RackWord) =>
        pangrams.includes(spelling) ? "Pangrams" : counted(score, "point");
      const count = shelve(rack, heading, host);
      const named = pangrams.length > 0 ? `: ${pangrams.join(", ")}` : "";
      const worth = `${counted(points, "point")} in all. ${counted(pangrams.length, "pangram")}${named}.`;
      host.say(rack.count > 0 ? `${count} ${worth}` : count);
    },
    clear: clearShelves,
  };
}

/** The heading that suits the order of the words. */
function headingOf({ length, score }: RackWord, { sort, means }: Fields): string {
  if (means?.trim()) return "Closest first";
  if (sort === "common") return "Commonest first";
  if (sort === "alphabet") return "A to Z";
  return sort === "score" ? counted(score, "point") : counted(length, "letter");
}
