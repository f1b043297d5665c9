// The address holds the state: `#find?phrase=dormitory`. It is all in the fragment, which no
// server sees, so the page works from any folder.

export type Fields = Record<string, string>;

export interface View {
  /** Shows the state in a link. With no fields, the view is as it was left. */
  open(fields: Fields | undefined): void;
  close(): void;
}

/** Browsers ration changes of address, so one that follows another this closely waits. */
const SPACING_MS = 350;
/** Browsers refuse much longer ones. */
const LONGEST = 100_000;

let waiting: string | undefined;
let timer: number | undefined;
let isWhole = true;

export function readAddress(address: string): { name: string; query: string } {
  waiting = undefined;
  const [name = "", ...query] = new URL(address).hash.slice(1).split("?");
  return { name, query: query.join("?") };
}

export function fieldsOf(query: string): Fields | undefined {
  try {
    decodeURIComponent(query);
  } catch {
    throw new Error("it is cut short, or garbled");
  }
  return query === "" ? undefined : Object.fromEntries(new URLSearchParams(query));
}

export function queryOf(fields: Fields): string {
  return new URLSearchParams(fields).toString().replaceAll("%2C", ",");
}

export function writeAddress(name: string, fields: Fields): void {
  waiting = undefined;
  history.replaceState(null, "", fragment(name, fields));
}

/** For changes that come as fast as typing. */
export function writeAddressSoon(name: string, fields: Fields): void {
  waiting = fragment(name, fields);
  if (timer === undefined) writeAndWait();
}

/** The address of what is shown, unless that is too much for one. */
export function link(): string | undefined {
  return isWhole ? new URL(waiting ?? location.hash, location.href).href : undefined;
}

function writeAndWait(): void {
  timer = undefined;
  if (waiting === undefined) return;
  history.replaceState(null, "", waiting);
  waiting = undefined;
  timer = window.setTimeout(writeAndWait, SPACING_MS);
}

function fragment(name: string, fields: Fields): string {
  const query = queryOf(fields);
  isWhole = query.length <= LONGEST;
  return isWhole && query !== "" ? `#${name}?${query}` : `#${name}`;
}
