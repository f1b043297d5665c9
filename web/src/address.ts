// The address is a link to what is shown: `#find?phrase=dormitory`. It is all in the fragment,
// which no server sees, so the page works from any folder.

export type Fields = Record<string, string>;

/** Browsers refuse much longer ones. */
const LONGEST = 100_000;

export function readAddress(): { name: string; query: string } {
  const [name = "", ...query] = location.hash.slice(1).split("?");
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

/** The fragment for a view, unless the fields are too much for one. */
export function fragmentOf(name: string, fields: Fields): string | undefined {
  const query = new URLSearchParams(fields).toString().replaceAll("%2C", ",");
  if (query.length > LONGEST) return undefined;
  return query === "" ? `#${name}` : `#${name}?${query}`;
}
