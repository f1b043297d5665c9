// The recent games, in the browser's storage.
//
// Each game has an id and a key of its own, so that no link, file, new game or other tab can
// overwrite it.

import { type GameState, summarise, type Summary } from "#wasm/game";
import { attempt, browserStore, newId } from "../storage";

export interface Game {
  id: string;
  state: GameState;
}

export interface StoredGame extends Game {
  /** When it last changed, as `Date.now` gives it. */
  time: number;
  summary: Summary;
}

const PREFIX = "parlour-game:";
/** So many finished games are kept, and as many others, so that rematches push out no long game. */
const MOST_KEPT = 12;

let isKeeping = true;

/** False if storage refused the latest change. */
export function areGamesKept(): boolean {
  return isKeeping;
}

export function storedGame(id: string): StoredGame | undefined {
  return attempt(() => {
    const { state, time } = browserStore.readJson(PREFIX + id) as StoredGame;
    return { id, state, time, summary: summarise(state) };
  });
}

/** The latest comes first. */
export function storedGames(): StoredGame[] {
  const keys = browserStore.keys().filter((key) => key.startsWith(PREFIX));
  const games = keys.flatMap((key) => storedGame(key.slice(PREFIX.length)) ?? []);
  return games.sort((one, other) => other.time - one.time);
}

export function addGame(state: GameState): Game {
  const game = store({ id: newId(), state });
  const others = storedGames().filter(({ id }) => id !== game.id);
  const begun = others.filter(({ summary }) => summary.isBegun);
  const kept = [true, false].flatMap((isOver) =>
    begun.filter(({ summary }) => summary.isOver === isOver).slice(0, MOST_KEPT),
  );
  for (const other of others) if (!kept.includes(other)) browserStore.remove(PREFIX + other.id);
  return game;
}

/** For a link or a file, which may well be of a game that is here already. */
export function findOrAddGame(state: GameState): Game {
  const found = storedGames().find((game) => isSame(game.state, state));
  return found ? store(found) : addGame(state);
}

/** If another tab has changed the game and this one has not heard, both versions are kept. */
export function changeGame({ id, state: before }: Game, state: GameState): Game {
  const stored = storedGame(id);
  return stored && !isSame(stored.state, before) ? addGame(state) : store({ id, state });
}

export function isSame(one: GameState, other: GameState): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function store({ id, state }: Game): Game {
  isKeeping = browserStore.write(PREFIX + id, JSON.stringify({ state, time: Date.now() }));
  return { id, state };
}
