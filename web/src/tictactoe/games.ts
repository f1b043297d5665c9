// The user's games, in the browser's storage.
//
// Each game has an id and a key of its own, so that no link, file, new game or other tab can
// overwrite it. A link or a file is stored only once somebody plays in it, and then stays until
// they delete it.

import { type GameState, play, summarise, type Summary } from "#wasm/game";
import { askToPersist, attempt, browserStore, newId } from "../storage";

export interface Game {
  /** A game that is only being looked at has none. */
  id?: string | undefined;
  state: GameState;
}

export interface StoredGame extends Game {
  id: string;
  /** When it last changed, as `Date.now` gives it. */
  time: number;
  summary: Summary;
}

const PREFIX = "parlour-game:";

/** A summary plays a game through, so each game is read again only when its text has changed. */
const known = new Map<string, { text: string | undefined; game: StoredGame | undefined }>();
let isKeeping = true;

/** False if storage refused the latest change. */
export function areGamesKept(): boolean {
  return isKeeping;
}

export function storedGame(id = ""): StoredGame | undefined {
  const text = browserStore.read(PREFIX + id);
  if (known.get(id)?.text !== text) {
    const game = attempt(() => {
      const { state, time } = JSON.parse(text ?? "") as StoredGame;
      return { id, state, time, summary: summarise(state) };
    });
    known.set(id, { text, game });
  }
  return known.get(id)?.game;
}

/** The latest comes first. */
export function storedGames(): StoredGame[] {
  const keys = browserStore.keys().filter((key) => key.startsWith(PREFIX));
  const games = keys.flatMap((key) => storedGame(key.slice(PREFIX.length)) ?? []);
  return games.sort((one, other) => other.time - one.time);
}

/** It takes the place of any game that was started and never begun. */
export function addGame(state: GameState): Game {
  for (const { id, summary } of storedGames()) if (!summary.isBegun) deleteGame(id);
  return store(newId(), state);
}

export function deleteGame(id: string): void {
  browserStore.remove(PREFIX + id);
}

/** A link's game: the stored one that it repeats or continues, or else one to look at. */
export function linkedGame(state: GameState): Game {
  const { settings, form } = summarise(state);
  const line = form.moves ?? "";
  const begun = storedGames().filter(({ summary }) => summary.isBegun);
  const [earlier] = begun
    .filter(({ summary }) => JSON.stringify(summary.settings) === JSON.stringify(settings))
    .map((game) => ({ ...game, moves: game.summary.form.moves ?? "" }))
    .filter(({ moves, state }) => !state.form.moves || `${line},`.startsWith(`${moves},`))
    .sort((one, other) => other.moves.length - one.moves.length);
  // A link that was written by hand may have variations of its own, which only it holds.
  if (!earlier || line !== state.form.moves) return { state };
  const added = line.slice(earlier.moves.length);
  return added === "" ? earlier : store(earlier.id, play(earlier.state, added));
}

/** If another tab has changed the game and this one has not heard, both versions are kept. */
export function changeGame({ id, state: before }: Game, state: GameState): Game {
  const stored = storedGame(id);
  return !id || (stored && !isSame(stored.state, before)) ? addGame(state) : store(id, state);
}

export function isSame(one: GameState, other: GameState): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function store(id: string, state: GameState): Game {
  isKeeping = browserStore.write(PREFIX + id, JSON.stringify({ state, time: Date.now() }));
  if (storedGame(id)?.summary.isBegun) askToPersist();
  return { id, state };
}
