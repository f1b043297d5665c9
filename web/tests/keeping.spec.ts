// No game is lost, whatever takes its place.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  announced,
  button,
  cell,
  expect,
  field,
  file,
  marks,
  play,
  score,
  tab,
  test,
} from "./page";

const ADA_AND_BO = "#tictactoe?name1=Ada&name2=Bo&score=2-1-4";
const VERSION_1 = readFileSync("../crates/tictactoe/tests/game/version-1.toml", "utf8");

const recent = (page: Page, text: string) => page.locator("#recent button", { hasText: text });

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
  await page.goto("#tictactoe?level2=easy");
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
  await page.goto(`${ADA_AND_BO}&moves=b2`);
  await expect(marks(page)).toHaveCount(1);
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

test("many rematches push out no unfinished game", async ({ page }) => {
  await page.goto(`${ADA_AND_BO}&moves=b2`);
  await expect(marks(page)).toHaveCount(1);
  for (let draws = 0; draws < 15; draws++) {
    await page.goto(`#tictactoe?score=0-0-${draws}&moves=1,4,2,5,3`);
    await expect(score(page).last()).toHaveText(String(draws));
  }
  await expect(page.locator("#recent button")).toHaveCount(13);
  await expect(recent(page, "Ada")).toBeVisible();
});

test("the game that version 1.0 stored is brought in whole, once", async ({ page }) => {
  await page.goto("#check");
  await page.evaluate((record) => localStorage.setItem("parlour-game", record), VERSION_1);
  await tab(page, "Tic-tac-toe").click();
  await expect(announced(page, "Computer played d1. Zoë (O) to move.")).toBeVisible();
  const download = page.waitForEvent("download");
  await button(page, "Download game").click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe(VERSION_1);

  await button(page, "Undo").click();
  await page.reload();
  await expect(button(page, "Redo")).toBeEnabled();
  await expect(page.locator("#recent button")).toHaveCount(0);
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
