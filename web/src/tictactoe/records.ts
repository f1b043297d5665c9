// Games as files: the program's saved games, and the records of other programs.

import type { GameForm } from "#wasm/game";
import type { Opened, Told } from "#wasm/records";
import { action, byId, html, onFiles, say, setText } from "../dom";
import { DownloadError } from "../download";
import { type Ask, Engine } from "../engine/engine";
import { reveal } from "../sight";
import { browserStore } from "../storage";
import { reason, sentence } from "../text";

/** Where version 1.0 kept its one game, as the text of a saved game. */
const VERSION_1_KEY = "parlour-game";
/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;
const UNTOLD: Told = { rule: "", encoding: "" };

const card = byId("record", HTMLFormElement);
const status = byId("record-status");
const picker = byId("record-game", HTMLSelectElement);
const rule = byId("record-rule", HTMLSelectElement);
const encoding = byId("record-encoding", HTMLInputElement);

export function offerToOpen(open: (form: GameForm) => void): void {
  const engine = new Engine({ stage: card, status, onFailure: () => showCard(true) });
  let chosen: File | undefined;

  function read(file: File): void {
    const told = { rule: rule.value, encoding: encoding.value };
    engine.run(async (ask) => {
      // One byte past the limit is enough for the library to refuse it.
      const start = file.slice(0, (await ask("records", "largest")) + 1);
      const { form, count, notes } = await opened(ask, start, Number(picker.value || 1), told);
      if (picker.length !== count) listGames(count);
      if (!form) throw new Error(notes.join());
      say(status, notes.map(reason).map(sentence).join(" "));
      showCard(notes.length > 0 || told.rule !== "" || told.encoding !== "");
      open(form);
    });
  }

  onFiles("game-file", ([file]) => {
    card.reset();
    listGames(0);
    setText(byId("record-name"), file.name);
    read((chosen = file));
  });
  card.addEventListener("change", () => chosen && read(chosen));
  card.addEventListener("submit", (event) => event.preventDefault());
}

/** For when a game from elsewhere takes the place of the file's. */
export function putFileAway(): void {
  card.hidden = true;
}

export function offerToDownload(current: () => GameForm): void {
  const status = byId("download-status");
  const engine = new Engine({ stage: status, status, onFailure: () => reveal(status) });
  action("download-game", () => {
    const [form, format] = [current(), byId("record-format", HTMLSelectElement).value];
    engine.run(async (ask) => {
      const { text, loss } = await ask("records", "write", form, format);
      say(status, loss === undefined ? "" : sentence(loss));
      reveal(status);
      const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
      html("a", { href, download: `game.${format}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    });
  });
}

/** Hands over the game that version 1.0 stored. Its key stays until `keep` says that it is safe. */
export async function bringInOldGame(ask: Ask, keep: (form: GameForm) => boolean): Promise<void> {
  const record = browserStore.read(VERSION_1_KEY);
  if (record === undefined) return;
  try {
    const { form } = await opened(ask, new Blob([record]), 1, UNTOLD);
    if (form && keep(form)) browserStore.remove(VERSION_1_KEY);
  } catch (error) {
    // A record that cannot be read is left where it is.
    if (error instanceof DownloadError) throw error;
  }
}

async function opened(ask: Ask, file: Blob, number: number, told: Told): Promise<Opened> {
  return ask("records", "read", new Uint8Array(await file.arrayBuffer()), number, told);
}

/** A file with one game, and nothing in doubt, needs no card. */
function showCard(isInDoubt: boolean): void {
  byId("record-doubts").hidden = !isInDoubt;
  card.hidden = !isInDoubt && picker.length < 2;
  reveal(card);
}

function listGames(count: number): void {
  byId("record-games").hidden = count < 2;
  picker.replaceChildren();
  for (let number = 1; number <= count; number++) {
    picker.append(new Option(`${number} of ${count}`, String(number)));
  }
}
