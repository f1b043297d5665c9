// What the anagram views and the form around them know of each other.

import type { Fields } from "../address";
import type { Ask } from "../engine/engine";
import type { Source } from "../engine/jobs";

/** What sets one of the views apart. */
export interface Panel {
  answer(ask: Ask, form: Fields, list: () => Promise<Source>): Promise<void>;
  clear(): void;
}

/** What a panel may do to the view around it. */
export interface Host {
  say(text: string, tone?: string): void;
  /** Changes some fields, as if they had been typed. */
  edit(fields: Fields): void;
}
