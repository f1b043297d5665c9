// No game is lost, whatever takes its place.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  announced,
  button,
  cell,
  expect,
  expectDownloadToHold,
  field,
  file,
  marks,
  play,
  recent,
  score,
  tab,
  test,
} from "./page";

const ADA_AND_BO = "#tictactoe?name1=Ada&name2=Bo&score=2-1-4";
const VERSION_1 = readFileSync("../crates/tictactoe/tests/game/version-1.toml", "utf8");

const INTRUDERS = {
  "a friend's link": (page: Page) => page.goto("#tictactoe?name1=Cy&moves=c3"),
  "Open game": (page: Page) => field(page, "Open game").setInputFiles(file("a.toml", VERSION_1)),
  Start: (page: Page) => button(page, "Start").click(),
};

for (const [name, intrude] of Object.entries(INTRUDERS)) {
  test(`after ${name}, the game comes back with its score and its redo`, async ({ page }) => {
    await page.goto(ADA_AND_BO);
    await play(page, "b2 a1 a2");
    await button(page, "Undo").click();
    await intrude(page);
    await expect(recent(page, "Ada 2–1 Bo, 4 draws")).toBeVisible();
    await page.reload();
    await recent(page, "Ada 2–1 Bo").click();
    await expect(score(page)).toHaveText(["2", "1", "4"]);
    await button(page, "Redo").click();
    await expect(announced(page, "Ada played a2")).toBeVisible();
  });
}

test("Back shows each game as it was last left", async ({ page }) => {
  await page.goto(ADA_AND_BO);
  await play(page, "b2");
  await tab(page, "Raindrops").click();
  await tab(page, "Tic-tac-toe").click();
  await play(page, "a1 a2");
  await page.goto("#tictactoe?name1=Cy&moves=c3");
  await expect(marks(page)).toHaveCount(1);
  await page.evaluate(() => history.go(-3));
  await expect(announced(page, "Ada played a2")).toBeVisible();
  await page.evaluate(() => history.go(3));
  await expect(announced(page, "Cy played c3")).toBeVisible();
});

test("tabs stay in step, and the computer replies once", async ({ page, context }) => {
  // The first tab would step in if the other were slow to reply, so its long timers never fire.
  await page.addInitScript(() => {
    window.setTimeout = new Proxy(setTimeout, {
      apply: (real, _, [run, ms]: [() => void, number]) => (ms > 1000 ? 0 : real(run, ms)),
    });
  });
  await page.goto("#tictactoe");
  await expect(cell(page, "b2")).toBeVisible();
  const other = await context.newPage();
  await other.goto("#tictactoe");
  await play(other, "b2");
  await expect(marks(page)).toHaveCount(2);
  await expect(other).toHaveURL(/moves=b2,/);
  await expect(page).toHaveURL(other.url());
  await button(page, "Undo").click();
  await expect(marks(other)).toHaveCount(0);
});

test("a tab that missed a move overwrites nothing", async ({ page, context }) => {
  await page.addInitScript(() => {
    for (const type of ["storage", "visibilitychange"]) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
  });
  await page.goto(ADA_AND_BO);
  await play(page, "b2");
  const other = await context.newPage();
  await other.goto("#tictactoe");
  await play(other, "a1 a2 a3");
  // One tab's write takes a moment to reach another's storage.
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await expect.poll(stored).toContain("b2,a1,a2,a3");
  await play(page, "c3");
  await expect(recent(page, "4 moves")).toBeVisible();
  await expect(recent(other, "2 moves")).toBeVisible();
  await expect(marks(other)).toHaveCount(4);
});

test("links and files that were only looked at are not stored", async ({ page }) => {
  await page.goto(ADA_AND_BO);
  await play(page, "b2");
  const games = Array.from({ length: 14 }, (_, game) => `(;GM[4]SZ[15]PB[No ${game + 1}];B[hh])`);
  await field(page, "Open game").setInputFiles(file("club.sgf", games.join("")));
  for (let game = 1; game <= games.length; game++) {
    await field(page, "Game in the file").selectOption(String(game));
    await expect(announced(page, `No ${game} played h8`)).toBeVisible();
  }
  for (let friend = 1; friend <= 14; friend++) {
    await page.goto(`#tictactoe?name1=Cy${friend}&moves=a1,a2`);
    await expect(announced(page, `Cy${friend} (X) to move`)).toBeVisible();
  }
  await button(page, "Undo").click();
  await page.reload();
  await button(page, "Redo").click();
  await expect(marks(page)).toHaveCount(2);
  await expect(recent(page)).toHaveText([/^Ada/]);
});

test("a link that continues a game updates it", async ({ page }) => {
  await page.goto(ADA_AND_BO);
  await play(page, "b2");
  await page.goto(`${ADA_AND_BO}&moves=b2,a1`);
  await expect(marks(page)).toHaveCount(2);
  await page.goto(`${ADA_AND_BO}&moves=c3`);
  await expect(recent(page)).toHaveText([/2 moves/]);
});

test("a game that was played stays until it is deleted", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () => Promise.resolve(Boolean((document.title = "Persisted")));
  });
  for (let game = 1; game <= 15; game++) {
    await page.goto(`#tictactoe?name1=No${game}`);
    await expect(announced(page, `No${game} (X) to move`)).toBeVisible();
    await play(page, "b2");
    if (game === 1) await expect(page).toHaveTitle("Persisted");
  }
  await expect(recent(page)).toHaveCount(14);
  page.once("dialog", (dialog) => void dialog.dismiss());
  await button(page, "Delete this game").last().click();
  await expect(recent(page)).toHaveCount(14);
  page.once("dialog", (dialog) => void dialog.accept());
  await button(page, "Delete this game").last().click();
  await expect(page.locator("#recent")).toBeFocused();
  await page.reload();
  await expect(recent(page)).toHaveCount(13);
});

test("the game that version 1.0 stored is brought in whole, once", async ({ page }) => {
  await page.goto("#check");
  await page.evaluate((record) => localStorage.setItem("parlour-game", record), VERSION_1);
  await tab(page, "Tic-tac-toe").click();
  await expect(announced(page, "Computer played d1. Zoë (O) to move.")).toBeVisible();
  await expectDownloadToHold(page, VERSION_1);

  await button(page, "Undo").click();
  await page.reload();
  await expect(button(page, "Redo")).toBeEnabled();
  await expect(recent(page)).toHaveCount(0);
});

test("a stored game keeps its format, and a damaged one is passed over", async ({ page }) => {
  await page.goto("#check");
  await page.evaluate(() => {
    const form = { size: "4x4", name1: "Ada", score: "1-0-0", moves: "a1,b2,c3" };
    localStorage.setItem("parlour-game:1", JSON.stringify({ state: { form, undos: 1 }, time: 1 }));
    localStorage.setItem("parlour-game:2", "{");
  });
  await tab(page, "Tic-tac-toe").click();
  await button(page, "Redo").click();
  await expect(announced(page, "Ada played c3")).toBeVisible();
});

test("Enter corrects a name in mid-game, and other settings wait for Start", async ({ page }) => {
  await page.goto(`${ADA_AND_BO}&moves=b2,a1,c3`);
  await button(page, "Undo").click();
  await field(page, "Size").fill("4");
  await expect(announced(page, "wait for Start")).toBeVisible();
  await field(page, "Player 2").fill("Bob");
  await page.keyboard.press("Enter");
  await expect(announced(page, "Bob played a1")).toBeVisible();
  await expect(button(page, "Redo")).toBeEnabled();
  await expect(page.locator("#board button")).toHaveCount(9);

  await button(page, "Start").click();
  await expect(page.locator("#board button")).toHaveCount(16);
  await expect(announced(page, "wait for Start")).toBeHidden();
});

test("Enter in the names of two people starts their game", async ({ page }) => {
  await page.goto("#tictactoe");
  await field(page, "Opponent").selectOption("A person");
  await field(page, "Player 1").fill("Ada");
  await field(page, "Player 2").fill("Bo");
  await page.keyboard.press("Enter");
  await play(page, "b2");
  await expect(announced(page, "Ada played b2. Bo (O) to move.")).toBeVisible();
  await expect(page.locator("#score small")).toHaveCount(0);
});

test("the buttons keep their places when the game ends", async ({ page }) => {
  await page.goto(`${ADA_AND_BO}&moves=1,4,2,5`);
  const places = () =>
    Promise.all(["Undo", "Rematch"].map((name) => button(page, name).boundingBox()));
  await expect(button(page, "Rematch")).toBeDisabled();
  await page.evaluate(() => document.fonts.ready);
  const before = await places();
  await play(page, "c3");
  await expect(button(page, "Rematch")).toBeEnabled();
  expect(await places()).toEqual(before);
});

const HINDRANCES = {
  "storage that is blocked": () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  },
  "storage that is full": () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
};

for (const [name, hinder] of Object.entries(HINDRANCES)) {
  test(`${name} stops nothing, and is mentioned`, async ({ page }) => {
    await page.addInitScript(hinder);
    await page.goto(ADA_AND_BO);
    await play(page, "b2 a1");
    await expect(page.getByText("storage is blocked or full")).toBeVisible();
    await button(page, "Start").click();
    await recent(page, "2 moves").click();
    await page.reload();
    await expect(announced(page, "Bo played a1")).toBeVisible();
    await page.goto("#rack?letters=tea");
    await expect(page.locator("#shelves")).toContainText("eat");
  });
}
