// What the anagram views and the form around them know of each other.

import type { Fields } from "../address";
import type { Ask } from "../engine/engine";

/** What a question needs of the word list. */
export interface Needs {
  /** The phrases and meanings. */
  knowledge?: boolean;
  /** Those, and the synonyms and word vectors too. */
  thesaurus?: boolean;
}

/** What sets one of the views apart. */
export interface Panel {
  /** `load` readies the word list in the worker. */
  answer(ask: Ask, form: Fields, load: (needs?: Needs) => Promise<void>): Promise<void>;
  /** Takes down an answer that no longer holds. */
  clear(): void;
}

/** What a panel may do to the view around it. */
export interface Host {
  say(text: string, tone?: string): void;
  /** Changes some fields, as if they had been typed. */
  edit(fields: Fields): void;
  /** Shows what a word or phrase means. */
  define(word: string): void;
}

export function needsOf({ phrases, means, vocabulary }: Fields): Needs {
  return {
    knowledge: vocabulary === "huge",
    thesaurus: Boolean(phrases) || Boolean(means?.trim()),
  };
}

/** What to add to an answer's status, if the word list had more forms than could be searched. */
export function cutShort({ isCutShort }: { isCutShort: boolean }): string {
  return isCutShort ? " The dictionary has too many forms that fit, so some are missing." : "";
}
