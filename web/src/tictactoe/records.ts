// Games as files: the program's saved games, SGF and PSQ.

import type { GameForm } from "#wasm/game";
import type { Opened } from "#wasm/records";
import { action, byId, html, onFiles, say } from "../dom";
import { DownloadError } from "../download";
import { type Ask, Engine } from "../engine/engine";
import { clearNotice, showNotice } from "../notice";
import { browserStore } from "../storage";
import { reason, sentence } from "../text";

/** Where version 1.0 kept its one game, as the text of a saved game. */
const VERSION_1_KEY = "parlour-game";
/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

const status = byId("record-status", HTMLElement);
const picker = byId("record-game", HTMLSelectElement);
const pickerLabel = byId("record-games", HTMLElement);

export function offerFiles(current: () => GameForm, open: (form: GameForm) => void): void {
  const outlet = { stage: byId("records", HTMLElement), status };
  // With one engine, a download would cancel the file that is being opened.
  const [reader, writer] = [new Engine(outlet), new Engine(outlet)];
  let chosen: File | undefined;

  function read(file: File, number: number): void {
    reader.run(async (ask, signal) => {
      // One byte past the limit is enough for the library to refuse it.
      const start = file.slice(0, (await ask("records", "largest")) + 1);
      const opened = await openedGame(ask, start, number).catch((error: unknown) => {
        if (!signal.aborted) showNotice(`${file.name} cannot be opened: ${reason(error)}.`);
      });
      if (!opened) return;
      clearNotice();
      if (file !== chosen) listGames(opened.count);
      chosen = file;
      say(status, opened.notes.map(reason).map(sentence).join(" "));
      open(opened.form);
    });
  }

  onFiles("game-file", ([file]) => read(file, 1));
  picker.addEventListener("change", () => chosen && read(chosen, Number(picker.value)));
  action("download-game", () => {
    const [form, format] = [current(), byId("record-format", HTMLSelectElement).value];
    writer.run(async (ask) => {
      const { text, loss } = await ask("records", "write", form, format);
      say(status, loss === undefined ? "" : sentence(loss));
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
    const { form } = await ask("records", "read", new TextEncoder().encode(record), 1);
    if (keep(form)) browserStore.remove(VERSION_1_KEY);
  } catch (error) {
    // A record that cannot be read is left where it is.
    if (error instanceof DownloadError) throw error;
  }
}

async function openedGame(ask: Ask, file: Blob, number: number): Promise<Opened> {
  return ask("records", "read", new Uint8Array(await file.arrayBuffer()), number);
}

function listGames(count: number): void {
  pickerLabel.hidden = count < 2;
  picker.replaceChildren();
  for (let number = 1; number <= count; number++) {
    picker.append(new Option(`${number} of ${count}`, String(number)));
  }
}
