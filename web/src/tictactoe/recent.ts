// The list of games to return to, with the unfinished ones first.

import { button, byId, html } from "../dom";
import { counted } from "../text";
import { areGamesKept, deleteGame, type Game, type StoredGame, storedGames } from "./games";

const list = byId("recent");
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function showRecent(current: Game, choose: (id: string) => void): void {
  const others = storedGames().filter(({ id, summary }) => id !== current.id && summary.isBegun);
  others.sort((one, other) => Number(one.summary.isOver) - Number(other.summary.isOver));
  const remove = ({ id, summary: { names } }: StoredGame) => {
    if (!confirm(`Delete the game between ${names.join(" and ")}?`)) return;
    deleteGame(id);
    showRecent(current, choose);
  };
  const items = others.map((game) => {
    const label = { class: "delete", "aria-label": "Delete this game", title: "Delete this game" };
    const buttons = [opener(game, () => choose(game.id)), button(label, () => remove(game), "×")];
    return html("li", {}, buttons);
  });
  list.replaceChildren(...items);
  byId("recent-games").hidden = others.length === 0;
  byId("not-kept").hidden = areGamesKept();
}

function opener({ summary, time }: StoredGame, choose: () => void): HTMLElement {
  const { names, wins, draws, rules, plies, result } = summary;
  const drawn = draws > 0 ? `, ${counted(draws, "draw")}` : "";
  const [one, other] = names.map((name) => html("bdi", {}, name));
  const players = html("b", {}, one, ` ${wins.join("–")} `, other, drawn);
  const details = `${rules}, ${counted(plies, "move")}. ${result ?? ""}`;
  const lines = [details, when.format(time)].map((text) => html("small", {}, " ", text));
  return button({ class: "open" }, choose, players, ...lines);
}
