// Five in a row as clubs play it: renju, caro, swap2, records and analysis.

import { readFileSync } from "node:fs";
import { alerted, announced, button, cell, expect, field, file, marks, play, test } from "./page";

const FIFTEEN = "#tictactoe?name1=Ada&name2=Bo&size=15";

test("renju marks a forbidden cell, and refuses it with the reason", async ({ page }) => {
  await page.goto("#tictactoe?name1=Ada");
  await button(page, "Renju").click();
  await page.getByText("Club rules and moves").click();
  await field(page, "Moves to start from").fill("F8a1G8a3H6a5H7a7");
  await button(page, "Start").click();
  await expect(cell(page, "h8")).toHaveAccessibleName(/forbidden: .*double three/);
  await expect(page.locator("#board i")).toHaveCount(1);
  await play(page, "h8");
  await expect(page.locator("#advice")).toContainText("double three");
  await expect(marks(page)).toHaveCount(8);

  await field(page, "Caro").check();
  await button(page, "Start").click();
  await expect(alerted(page, "renju does not go with")).toBeVisible();
});

test("under caro a five that is closed at both ends does not win", async ({ page }) => {
  const moves = "&moves=d8,c8,e8,i8,f8,a1,g8,a3,h8";
  await page.goto(FIFTEEN + moves);
  await expect(announced(page, "Ada wins!")).toBeVisible();
  await page.goto(`${FIFTEEN}&caro=on${moves}`);
  await expect(announced(page, "Bo (O) to move.")).toBeVisible();
});

test("swap2 offers its choices, and the score follows the player", async ({ page }) => {
  await page.goto(`${FIFTEEN}&opening=swap2&score=3-1-0`);
  await play(page, "h8 h9 j10");
  await expect(page.locator("#choices button")).toHaveText(["Take X", "Take O", "Place two more"]);
  await button(page, "Take X").click();
  await page.reload();
  await expect(announced(page, "Ada (O) to move.")).toBeVisible();
  await expect(page.locator("#score div").first()).toHaveText("Ada (O)3");
  await button(page, "Undo").click();
  await button(page, "Place two more").click();
  await play(page, "a1 a2");
  await expect(page.locator("#choices button")).toHaveText(["Take X", "Take O"]);
});

test("the computer opens a swap2 game, and chooses its side in one", async ({ page }) => {
  await page.goto("#tictactoe?size=15&opening=swap2&level2=easy&first=2");
  await expect(button(page, "Take X")).toBeVisible();
  await expect(marks(page)).toHaveCount(3);
  await page.goto("#tictactoe?size=15&opening=swap2&level2=easy&moves=h8,h9,j10");
  await expect(announced(page, /Player 1 .*to move/)).toBeVisible();
  await expect(page.locator("#advice")).toContainText(/^Computer (chose [XO]|placed two more)/);
});

for (const format of ["SGF", "PSQ"]) {
  test(`a game goes to ${format} and back`, async ({ page }) => {
    await page.goto(`${FIFTEEN}&moves=h8,i9,j3`);
    await field(page, "Format to download").selectOption(format);
    const download = page.waitForEvent("download");
    await button(page, "Download game").click();
    const name = (await download).suggestedFilename();
    expect(name).toBe(`game.${format.toLowerCase()}`);
    const saved = readFileSync(await (await download).path());
    await page.goto("#tictactoe?size=3");
    await field(page, "Open game").setInputFiles(file(name, saved));
    await expect(cell(page, "j3")).toHaveAccessibleName("j3, X");
    await expect(marks(page)).toHaveCount(3);
  });
}

test("one game is chosen from a file of several", async ({ page }) => {
  const games = "(;GM[4]SZ[15]PB[Ada];B[hh])(;GM[4]SZ[15]PW[Cy];B[aa];W[bb])";
  await page.goto("#tictactoe");
  await field(page, "Open game").setInputFiles(file("club.sgf", games));
  await expect(announced(page, "Ada played h8")).toBeVisible();
  await field(page, "Game in the file").selectOption("2 of 2");
  await expect(announced(page, "Cy played b14")).toBeVisible();
});

test("the best lines are listed, and one can be seen on the board", async ({ page }) => {
  await page.goto(`${FIFTEEN}&moves=h8,a1,i8,a3,j8,a5`);
  await field(page, "Best lines").check();
  const lines = page.locator("#lines button");
  await expect(lines).toHaveCount(3);
  await expect(lines.first()).toContainText(/^[gk]8 win/);
  await lines.first().click();
  await expect(page.getByRole("button", { name: /^[gk]8, empty/ }).getByText("1")).toBeVisible();
});

test("the review's graph steps through the game, in sight of the board", async ({ page }) => {
  await page.goto("#tictactoe?moves=a3,b3,b2,c1,a1,a2,c3");
  await button(page, "Review").click();
  await expect(announced(page, "One move threw away")).toBeInViewport();
  await expect(page.locator("#graph polyline")).toHaveAttribute("points", /^(\S+ ){6}\S+$/);
  await expect(page.locator("#graph circle")).toHaveCount(1);
  await button(page, "Earlier move").click();
  await expect(marks(page)).toHaveCount(6);
  await field(page, "Move to show").press("Home");
  await expect(announced(page, "Move 1 was a3. For X: draw.")).toBeVisible();
  await expect(marks(page)).toHaveCount(1);
  await expect(cell(page, "b2")).toBeInViewport();
});
