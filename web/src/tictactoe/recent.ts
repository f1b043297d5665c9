// The list of games to return to.

import { button, byId, html } from "../dom";
import { counted } from "../text";
import { areGamesKept, type Game, type StoredGame, storedGames } from "./games";

const list = byId("recent", HTMLElement);
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function showRecent(current: Game, choose: (id: string) => void): void {
  const others = storedGames().filter(({ id, summary }) => id !== current.id && summary.isBegun);
  list.replaceChildren(...others.map((game) => item(game, () => choose(game.id))));
  byId("recent-games", HTMLElement).hidden = others.length === 0;
  byId("not-kept", HTMLElement).hidden = areGamesKept();
}

function item({ summary, time }: StoredGame, choose: () => void): HTMLElement {
  const { names, wins, draws, rules, plies, result } = summary;
  const drawn = draws > 0 ? `, ${counted(draws, "draw")}` : "";
  const [one, other] = names.map((name) => html("bdi", {}, name));
  const players = html("b", {}, one, ` ${wins.join("–")} `, other, drawn);
  const details = `${rules}, ${counted(plies, "move")}. ${result ?? ""}`;
  const lines = [details, when.format(time)].map((text) => html("small", {}, " ", text));
  return html("li", {}, button({}, choose, players, ...lines));
}
