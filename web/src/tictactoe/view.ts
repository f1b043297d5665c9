// Which game is shown: one from the New game form, a link, a file, the recent games or another tab.

import init, { type GameState, summarise, start, wholeForm } from "#wasm/game";
import type { Fields } from "../address";
import { byId } from "../dom";
import { once } from "../download";
import { Engine } from "../engine/engine";
import { modules } from "../engine/modules";
import { strayField } from "../form";
import { type Arrival, record, type View } from "../history";
import { clearNotice, showDamagedLink } from "../notice";
import { reveal } from "../sight";
import {
  addGame,
  areGamesKept,
  changeGame,
  type Game,
  isSame,
  linkedGame,
  storedGame,
  storedGames,
} from "./games";
import { Play } from "./play";
import { showRecent } from "./recent";
import { bringInOldGame, offerToDownload, offerToOpen, putFileAway } from "./records";
import { Setup } from "./setup";

const FIRST_GAME = { level2: "medium" };

/** The rules of a game in play take no time, so they run in the page and not in a worker. */
const loadRules = once(() => init({ module_or_path: modules.game() }));

export function gameView(): View {
  const page = byId("game");
  const loader = new Engine({ stage: page, status: byId("game-status") });
  let screen: GameScreen | undefined;
  return {
    pastime: "tictactoe",
    open(arrival) {
      loader.run(async (ask, signal) => {
        await loadRules();
        await bringInOldGame(ask, (form) => {
          const game = linkedGame(start(form));
          if (!game.id) addGame(game.state);
          return areGamesKept();
        });
        signal.throwIfAborted();
        const game = gameOn(arrival);
        delete page.dataset.loading;
        screen ??= new GameScreen(game);
        screen.open(game, arrival.draft);
      });
    },
    close() {
      loader.cancel();
      screen?.close();
    },
  };
}

function gameOn({ draft, link }: Arrival): Game {
  const drafted = storedGame(draft?.game);
  if (drafted) return drafted;
  try {
    if (draft?.seen) return { state: JSON.parse(draft.seen) as GameState };
    if (link) return linkedGame(linked(link));
  } catch (error) {
    showDamagedLink(error);
  }
  return storedGames()[0] ?? addGame(start(FIRST_GAME));
}

function linked(link: Fields): GameState {
  const state = start(link);
  const stray = Object.entries(link).find(([name]) => !Object.hasOwn(state.form, name));
  if (stray) throw strayField(...stray);
  return state;
}

class GameScreen {
  #isOpen = false;
  readonly #play: Play;
  readonly #setup = new Setup({
    start: (fields) => this.#takeUp(addGame(start(fields))),
    rename: (names) => {
      const { form, undos } = this.game.state;
      this.#change({ ...start({ ...form, ...names }), undos });
    },
    edited: () => this.#showAround(),
  });

  constructor(private game: Game) {
    this.#play = new Play(game.state, {
      change: (state) => this.#change(state),
      browse: (state) => this.#show(this.game.id ? changeGame(this.game, state) : { state }),
      follow: (state) => this.#takeUp(addGame(state)),
    });
    offerToDownload(() => wholeForm(this.game.state));
    offerToOpen((form) => {
      this.#play.leave();
      this.#show({ state: start(form) });
      if (/[({]/.test(form.moves ?? "")) this.#play.showVariations();
      reveal(byId("table"));
    });
    addEventListener("storage", () => this.#catchUp());
    // A tab that was frozen has heard nothing.
    document.addEventListener("visibilitychange", () => this.#catchUp());
  }

  open(game: Game, draft: Fields | undefined): void {
    this.#isOpen = true;
    if (!isSame(game.state, this.game.state)) putFileAway();
    if (draft) this.#setup.pending = JSON.parse(draft.pending ?? "{}") as Fields;
    this.#show(game);
  }

  close(): void {
    this.#isOpen = false;
    this.#play.leave();
  }

  #change(state: GameState): void {
    this.#show(changeGame(this.game, state));
  }

  #takeUp(game: Game): void {
    clearNotice();
    putFileAway();
    this.#play.leave();
    this.#show(game);
    this.#play.focus();
  }

  #catchUp(): void {
    const stored = storedGame(this.game.id);
    if (stored && !isSame(stored.state, this.game.state)) this.#show(stored, true);
    else if (this.#isOpen) this.#showRecent();
  }

  #show(game: Game, isFromAnotherTab = false): void {
    this.game = game;
    if (!this.#isOpen) return;
    this.#play.show(game.state, isFromAnotherTab);
    this.#showAround();
    this.#showRecent();
  }

  /** The form and the address. */
  #showAround(): void {
    const { form, settings } = summarise(this.game.state);
    this.#setup.show({ ...settings });
    const link = Object.entries<string>({ ...form }).filter(([, value]) => value !== "");
    const { id, state } = this.game;
    const shown: Fields = id ? { game: id } : { seen: JSON.stringify(state) };
    const draft = { ...shown, pending: JSON.stringify(this.#setup.pending) };
    record("tictactoe", Object.fromEntries(link), draft);
  }

  #showRecent(): void {
    showRecent(this.game, (id) => this.#takeUp(storedGame(id) ?? this.game));
  }
}
