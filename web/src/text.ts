/** What went wrong, as a clause: the libraries start in lower case and give no full stop. */
export function reason(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\.$/, "");
}

/** A clause may open with the name of a cell, such as `a3`, which keeps its case. */
export function sentence(clause: string): string {
  return `${clause.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase())}.`;
}

/** `1 word`, or `5,924 words`. */
export function counted(count: number | bigint, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${Number(count) === 1 ? one : many}`;
}

/** The text, with its middle left out if it is longer than `most`. */
export function abridged(text: string, most: number): string {
  if (text.length <= most) return text;
  const end = Math.floor((most - 1) / 2);
  return `${text.slice(0, end)}…${text.slice(-end)}`;
}
