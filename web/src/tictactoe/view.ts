// Where games come from: the set-up form, a link or a file.

import { Game } from "#wasm";
import { type View, writeAddress } from "../address";
import { action, byId, onFile, setText } from "../dom";
import { fill, onEdit, valuesOf } from "../form";
import { clearNotice, showDamagedLink, showNotice } from "../notice";
import { reason, sentence } from "../text";
import {
  downloadGame,
  linkedGame,
  linkFieldsOf,
  openedGame,
  remember,
  rememberedGame,
} from "./keeping";
import { Table } from "./table";

const setup = byId("setup", HTMLFormElement);
const refusal = byId("setup-refusal", HTMLElement);

export function gameView(): View {
  const table = new Table(rememberedGame() ?? new Game(valuesOf(setup)), (game) => {
    writeAddress("tictactoe", linkFieldsOf(game));
    remember(game);
  });

  function takeUp(game: Game): void {
    showSetup(game);
    table.start(game);
  }

  setup.addEventListener("submit", () => {
    try {
      table.start(new Game(valuesOf(setup)), { focus: true });
      clearNotice();
    } catch (error) {
      setText(refusal, sentence(reason(error)));
    }
  });
  onEdit(setup, adjustSetup);
  for (const preset of setup.querySelectorAll<HTMLElement>("[data-size]")) {
    preset.addEventListener("click", () => {
      fill(setup, { size: preset.dataset.size ?? "", connect: preset.dataset.connect ?? "" });
      adjustSetup();
    });
  }

  action("download-game", () => downloadGame(table.game));
  onFile("game-file", async (file) => {
    try {
      takeUp(await openedGame(file));
      clearNotice();
    } catch (error) {
      showNotice(`${file.name} cannot be opened: ${reason(error)}.`);
    }
  });

  return {
    open(fields) {
      let game = table.game;
      try {
        if (fields) game = linkedGame(fields);
      } catch (error) {
        showDamagedLink(error);
      }
      takeUp(game);
    },
    close: () => table.leave(),
  };
}

/** Sets the form up for another game like this one. */
function showSetup(game: Game): void {
  const fields = { ...game.form() };
  // The usual length is left blank, so that it follows the size.
  if (new Game({ size: fields.size ?? "" }).form().connect === fields.connect) fields.connect = "";
  fill(setup, { level2: fields.level2 ?? "" });
  adjustSetup();
  fill(setup, fields);
}

function adjustSetup(): void {
  const name = byId("second-name", HTMLFieldSetElement);
  name.disabled = name.hidden = valuesOf(setup).level2 !== "";
  setText(refusal, "");
}
