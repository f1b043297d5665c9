// The WebAssembly modules. Each is fetched and compiled when it is first needed, and then shared
// by every worker.

import check from "../../generated/check.engine?url";
import computer from "../../generated/computer.engine?url";
import game from "../../generated/game.engine?url";
import raindrops from "../../generated/raindrops.engine?url";
import records from "../../generated/records.engine?url";
import words from "../../generated/words.engine?url";
import { download, once } from "../download";

function lazily(address: string, description: string): () => Promise<WebAssembly.Module> {
  return once(async () => WebAssembly.compile(await download(address, description)));
}

export const modules = {
  check: lazily(check, "the checker"),
  words: lazily(words, "the word finder"),
  raindrops: lazily(raindrops, "the factoriser"),
  game: lazily(game, "the game"),
  computer: lazily(computer, "the computer player"),
  records: lazily(records, "the reader of saved games"),
};
