// Back, Forward and reload keep what was typed.
//
// An entry of the history would bring back the values of the day it was left. So it holds only
// the key of a *draft*: the latest contents of one pastime's form, kept in the tab's storage.
// Moving between views carries on with the pastime's draft, and a link from elsewhere starts
// another, so that Back returns to what the link replaced.

import { type Fields, fragmentOf } from "./address";
import { newId, tabStore } from "./storage";

export interface View {
  /** Views of one pastime share a form, and so a draft. */
  pastime: string;
  /** Shows the draft if there is one, else the link, else whatever it showed before. */
  open(arrival: Arrival): void;
  close(): void;
}

export interface Arrival {
  draft: Fields | undefined;
  link: Fields | undefined;
}

/** A token bucket, since Safari throws after 100 changes of address in 30 seconds. */
const BURST = 30;
const REFILL_MS = 500;

let tokens = BURST;
let draftKey = "";
let fragment: string | undefined;
let waiting: string | undefined;
/** An entry may lack its key, if the address could not be changed. A reload needs none. */
let isReload = performance
  .getEntriesByType("navigation")
  .some((entry) => (entry as PerformanceNavigationTiming).type === "reload");

/** Call it on coming to an entry of the history, before anything is recorded. */
export function arrive(pastime: string, link: Fields | undefined): Arrival {
  const latest = `parlour-latest-draft:${pastime}`;
  const own = (history.state as { draft?: string } | null)?.draft;
  const carried = link && !isReload ? undefined : tabStore.read(latest);
  draftKey = own ?? carried ?? `parlour-draft:${newId()}`;
  isReload = false;
  tabStore.write(latest, draftKey);
  fragment = location.hash;
  waiting = undefined;
  return { draft: tabStore.readJson(draftKey) as Fields | undefined, link };
}

/** Keeps the draft at once, and changes the address as soon as the browser allows. */
export function record(view: string, link: Fields, draft: Fields): void {
  tabStore.write(draftKey, JSON.stringify(draft));
  fragment = fragmentOf(view, link);
  waiting = fragment ?? `#${view}`;
  writeAddress();
}

/** The address of what is shown, unless that is too much for one. */
export function currentLink(): string | undefined {
  return fragment === undefined ? undefined : new URL(fragment, location.href).href;
}

function writeAddress(): void {
  if (waiting === undefined || tokens === 0) return;
  tokens -= 1;
  if (tokens === BURST - 1) setTimeout(refill, REFILL_MS);
  try {
    history.replaceState({ draft: draftKey }, "", waiting);
    waiting = undefined;
  } catch {
    // It is tried again at the next refill.
  }
}

function refill(): void {
  tokens += 1;
  if (tokens < BURST) setTimeout(refill, REFILL_MS);
  writeAddress();
}
