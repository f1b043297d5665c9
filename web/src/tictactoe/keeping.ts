// The three places where a game is kept: a link, the browser's storage and a file.

import { Game } from "#wasm";
import type { Fields } from "../address";
import { html } from "../dom";
import { strayField } from "../form";

const STORAGE_KEY = "parlour-game";
/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

export function linkFieldsOf(game: Game): Fields {
  const fields = Object.entries<string>({ ...game.form() });
  return Object.fromEntries(fields.filter(([, value]) => value !== ""));
}

export function linkedGame(fields: Fields): Game {
  const game = new Game(fields);
  const known = game.form();
  const stray = Object.entries(fields).find(([name]) => !Object.hasOwn(known, name));
  if (stray) throw strayField(...stray);
  return game;
}

export function remember(game: Game): void {
  try {
    localStorage.setItem(STORAGE_KEY, game.record());
  } catch {
    // Storage may be full or forbidden. The address still holds the game.
  }
}

export function rememberedGame(): Game | undefined {
  try {
    const record = localStorage.getItem(STORAGE_KEY);
    return record === null ? undefined : Game.open(new TextEncoder().encode(record));
  } catch {
    return undefined;
  }
}

export function downloadGame(game: Game): void {
  const href = URL.createObjectURL(new Blob([game.record()], { type: "application/toml" }));
  html("a", { href, download: "game.toml" }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export async function openedGame(file: File): Promise<Game> {
  // One byte past the limit is enough for the library to refuse it.
  const start = file.slice(0, Game.largestRecord() + 1);
  return Game.open(new Uint8Array(await start.arrayBuffer()));
}
