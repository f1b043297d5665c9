// The plain fields of Wordle and Spelling Bee, as the fields of a rack.

import type { Fields } from "../address";

const PLACES = [1, 2, 3, 4, 5];
const SHORTEST_BEE_WORD = "4";

export function wordleAsRack(form: Fields): Fields {
  const letters = (name: string) => lettersOf(form[name], form.lang);
  const yellow = new Set(PLACES.flatMap((place) => letters(`yellow${place}`)));
  // A letter may be grey in one place and yellow in another, when a guess has it twice.
  const absent = letters("grey").filter((letter) => !yellow.has(letter));
  const slots = PLACES.map((place) => {
    const barred = [...absent, ...letters(`yellow${place}`)].join("");
    return letters(`green${place}`)[0] ?? (barred ? `[^${barred}]` : "?");
  });
  return { ...form, pattern: slots.join(""), with: [...yellow].join(""), sort: "common" };
}

export function beeAsRack(form: Fields): Fields {
  const centre = lettersOf(form.centre, form.lang);
  const letters = new Set([...centre, ...lettersOf(form.letters, form.lang)]);
  const rules = { with: centre.join(""), reuse: "on", "min-length": SHORTEST_BEE_WORD };
  return { ...form, ...rules, letters: [...letters].join("") };
}

function lettersOf(text = "", language?: string): string[] {
  return text.normalize().toLocaleLowerCase(language).match(/\p{L}/gu) ?? [];
}
