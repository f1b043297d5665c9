// A game is a tree: moves are tried from a review, problems are set up, and no line is lost.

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
  recent,
  score,
  settled,
  test,
} from "./page";

const FIFTEEN = "#tictactoe?name1=Ada&name2=Bo&size=15";
const ADA_WINS = "h8,a1,i8,a3,j8,a5,k8,a7,l8";

const study = (page: Page) => page.getByText("Variations and problems").click();

test("undo and another move keep the rest of the game", async ({ page }) => {
  await page.goto(`${FIFTEEN}&moves=${ADA_WINS}`);
  for (let press = 0; press < 4; press++) await button(page, "Undo").click();
  await play(page, "k8");
  await expect(page).toHaveURL(/moves=h8,a1,i8,a3,j8,k8$/);
  await page.reload();
  await study(page);
  await expect(page.getByRole("list", { name: "A variation" })).toContainText("6. k8or a5");
  await button(page, "Main line").click();
  await expect(announced(page, "Ada wins!")).toBeVisible();

  await button(page, "5. j8").click();
  await expect(page.locator("#board .branch")).toHaveCount(2);
  await button(page, "or k8").click();
  await button(page, "Make main").click();
  await expect(score(page)).toHaveText(["0", "0", "0"]);
  const download = page.waitForEvent("download");
  await field(page, "Format to download").selectOption("SGF");
  await button(page, "Download game").click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/\(;W\[kh\].*B\[lh\]/s);

  page.once("dialog", (dialog) => void dialog.accept());
  await button(page, "Delete").click();
  await expect(page.locator("#moves")).toHaveText(/5\. j86\. a57\. k8/);
});

test("a move is tried from the review, which stays open", async ({ page }) => {
  await page.goto("#tictactoe?name1=Ada&name2=Bo&moves=a3,b3,b2,c1,a1,a2,c3");
  await button(page, "Review").click();
  await settled(page);
  await expect(cell(page, "c3")).toHaveText("7");
  await page.getByRole("button", { name: /^Move 2/ }).click();
  await field(page, "Show values").check();
  await expect(cell(page, "b2")).toHaveAccessibleName("b2, empty, advised, draw");
  await play(page, "b2 c1");
  await expect(announced(page, "Ada played c1. Bo (O) to move.")).toBeVisible();
  await expect(page.locator("#graph")).toBeVisible();
  await button(page, "Back to the game").click();
  await expect(announced(page, "Ada wins!")).toBeVisible();
  await expect(button(page, "or b2")).toBeVisible();
});

test("walking through a game does not set the computer thinking", async ({ page }) => {
  await page.goto("#tictactoe?size=15&level2=easy&moves=h8,a1,i8,a3");
  await study(page);
  await button(page, "1. h8").click();
  await expect(announced(page, "Computer (O) to move.")).toBeVisible();
  await settled(page);
  await button(page, "Undo").click();
  await play(page, "h8");
  await expect(announced(page, "Computer played a1.")).toBeVisible();
});

test("a problem is set up, solved and kept", async ({ page }) => {
  await page.goto(FIFTEEN);
  await study(page);
  await button(page, "Set up a problem").click();
  await play(page, "a1 a2 a2");
  await page.getByLabel("Put O").check();
  await play(page, "h8 i8");
  await page.reload();
  await page.getByLabel("Put O").check();
  await play(page, "j8");
  await page.getByLabel("O to move").check();
  await button(page, "Play from here").click();
  await expect(announced(page, "Ada (O) to move.")).toBeVisible();
  await expect(marks(page)).toHaveCount(4);
  await study(page);
  await button(page, "Forced win").click();
  await expect(announced(page, /^O wins by fours: [gk]8 \w+ \w+\.$/)).toBeVisible();
  await expect(page.locator("#board .step")).toHaveCount(3);

  const link = page.url();
  await button(page, "Start").click();
  await expect(marks(page)).toHaveCount(0);
  await expect(recent(page)).toHaveCount(1);
  await button(page, "Forced win").click();
  await expect(announced(page, "cannot force a win")).toBeVisible();
  await page.goto(link);
  await expect(marks(page)).toHaveCount(4);
});

test("a record opens with its set-up, variations and comments", async ({ page }) => {
  const record = "(;GM[4]SZ[15]AB[aa][bb]PL[W];W[hh](;B[ii]C[Solid.])(;B[gg]C[<b>Loose</b>]))";
  await page.goto("#tictactoe");
  await field(page, "Open game").setInputFiles(file("lesson.sgf", record));
  await expect(page.locator("#comment")).toHaveText("Solid.");
  await button(page, "or g9").click();
  await expect(page.locator("#comment")).toHaveText("<b>Loose</b>");
  await expect(marks(page)).toHaveCount(4);
});

test("a file is given the rule and the encoding that it lacks", async ({ page }) => {
  const record = Buffer.from("(;GM[1]SZ[15]PB[Zoë];B[hh])", "latin1");
  await page.goto("#tictactoe");
  await field(page, "Open game").setInputFiles(file("old.sgf", record));
  await expect(announced(page, "not valid UTF-8")).toBeInViewport();
  await field(page, "Encoding").fill("windows-1252");
  await page.keyboard.press("Enter");
  await expect(announced(page, "needs a rule")).toBeVisible();
  await field(page, "Rule").selectOption("Renju");
  await expect(page.locator("#game-rules")).toContainText(/renju/i);
  await expect(announced(page, "Zoë played h8")).toBeVisible();
});

test("a bad game does not block the others of its file", async ({ page }) => {
  await page.goto("#tictactoe");
  const games = "(;GM[4]SZ[15];B[hh];W[hh];B[aa])(;GM[4]SZ[15]PB[Cy];B[aa])";
  await field(page, "Open game").setInputFiles(file("club.sgf", games));
  await expect(announced(page, "cannot be played through")).toBeVisible();
  await field(page, "Game in the file").selectOption("2");
  await expect(announced(page, "Cy played a15")).toBeVisible();
});

test("a large board has ten levels, and most of the window", async ({ page }) => {
  await page.goto("#tictactoe");
  await button(page, "15×15").click();
  await field(page, "Opponent").selectOption("Level 7");
  await expect(page.locator("#level-description")).not.toBeEmpty();
  await button(page, "Start").click();
  await expect(page.locator("#score")).toContainText("level 7");
  await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });
  expect((await page.locator("#board").boundingBox())?.height).toBeGreaterThan(480);
});
