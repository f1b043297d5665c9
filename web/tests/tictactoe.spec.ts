import { readFileSync } from "node:fs";
import {
  alerted,
  announced,
  button,
  cell,
  expect,
  expectDownloadToHold,
  field,
  file,
  holdRequests,
  marks,
  play,
  score,
  settled,
  test,
} from "./page";

const ADA_AND_BO = "#tictactoe?name1=Ada&name2=Bo";
const SAVED_BY_THE_PROGRAM = "../crates/tictactoe/tests/game/version-1.toml";

test("two people play to a winning line, and a rematch keeps the score", async ({ page }) => {
  await page.goto("#tictactoe");
  await field(page, "Opponent").selectOption("A person");
  await field(page, "Player 1").fill("Ada");
  await field(page, "Player 2").fill("Bo");
  await field(page, "Plays").selectOption("O");
  await button(page, "Start").click();

  await play(page, "a3 a3");
  await expect(announced(page, "Ada played a3. Bo (X) to move.")).toBeVisible();
  await expect(page.locator("#advice")).toContainText("a3 is already taken");
  await play(page, "a2 b3 b2 c3");
  await expect(announced(page, "Ada wins!")).toBeVisible();
  await expect(page.getByRole("button", { name: "O, in the line" })).toHaveCount(3);
  await expect(page.locator("#stroke line")).toHaveCount(1);

  await button(page, "Rematch").click();
  await expect(announced(page, "Bo (X) to move.")).toBeVisible();
  await expect(score(page)).toHaveText(["1", "0", "0"]);
});

test("a game is played by keyboard alone", async ({ page }) => {
  await page.goto(ADA_AND_BO);
  await button(page, "Undo").focus();
  const keys = "Shift+Tab Enter ArrowUp Space Home Enter ArrowDown Enter End ArrowDown Enter";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await expect(announced(page, "Ada played c1. Ada wins!")).toBeVisible();
});

test("the computer replies, and undo and redo take both moves", async ({ page }) => {
  await page.goto("#tictactoe?level2=best");
  await play(page, "a1");
  await expect(announced(page, "Computer played b2.")).toBeVisible();
  await button(page, "Undo").click();
  await expect(marks(page)).toHaveCount(0);
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "Redo").click();
  await expect(marks(page)).toHaveCount(2);
});

test("the size and the rules can be chosen, and bad ones are refused", async ({ page }) => {
  await page.goto(ADA_AND_BO);
  await field(page, "Size").fill("27");
  await button(page, "Start").click();
  await expect(alerted(page, "3 to 26")).toBeVisible();

  await field(page, "Size").fill("4x3");
  await field(page, "Misère").check();
  await button(page, "Start").click();
  await expect(page.locator("#board button")).toHaveCount(12);
  await play(page, "a1 a2 b1 b2 c1");
  await expect(announced(page, "Bo wins!")).toBeVisible();
});

test("a misère loss is shown as a loss, with its reason", async ({ page }) => {
  const colour = () => page.locator("#stroke").evaluate((line) => getComputedStyle(line).stroke);
  await page.goto(`${ADA_AND_BO}&moves=1,4,2,5,3`);
  await expect(announced(page, "Ada wins!")).toBeVisible();
  const winning = await colour();
  await page.goto(`${ADA_AND_BO}&misere=on&moves=1,4,2,5,3`);
  await expect(announced(page, "Ada made a line, and in this game a line loses.")).toBeVisible();
  await expect(page.getByRole("button", { name: "X, in the losing line" })).toHaveCount(3);
  expect(await colour()).not.toBe(winning);
});

test("a name that nobody chose is a placeholder", async ({ page }) => {
  await page.goto("#tictactoe");
  await expect(announced(page, "Player 1 (X) to move.")).toBeVisible();
  await expect(field(page, "Player 1")).toHaveValue("");
  await field(page, "Opponent").selectOption("A person");
  await expect(field(page, "Player 2")).toHaveValue("");
});

test("Show values interrupts neither a hint nor a review", async ({ page }) => {
  await page.goto(`${ADA_AND_BO}&size=15&moves=h8,i9`);
  await expect(marks(page)).toHaveCount(2);
  await page.evaluate(() => {
    for (const id of ["hint", "review", "overlay"]) document.getElementById(id)?.click();
  });
  await expect(page.locator("#board .advised")).toHaveCount(1);
  await expect(page.locator("#review-summary")).toContainText("(an estimate)");
  await expect(page.locator(".worth")).toHaveCount(15 * 15 - 2);
});

test("a hint gives its reason, and the overlay values every move", async ({ page }) => {
  await page.goto(`${ADA_AND_BO}&moves=a1,b2,a2`);
  await field(page, "Show values").check();
  await button(page, "Hint").click();
  await expect(announced(page, /a3.*blocks/)).toBeVisible();
  await expect(button(page, "a3, empty, advised, draw")).toBeVisible();
  await expect(page.getByRole("button", { name: "empty, loss" })).toHaveCount(5);
  await field(page, "Show values").uncheck();
  await expect(page.locator(".worth")).toHaveCount(0);
});

test("a review names the mistake, and shows it on the board", async ({ page }) => {
  await page.goto(`${ADA_AND_BO}&moves=a3,b3,b2,c1,a1,a2,c3`);
  await button(page, "Review").click();
  await settled(page);
  await page.getByRole("button", { name: /^Move 2: Bo played b3/ }).click();
  await expect(cell(page, "b3")).toHaveClass(/mistaken/);
  await expect(button(page, "b2, empty, advised")).toBeVisible();
  await button(page, "Back to the game").click();
  await expect(marks(page)).toHaveCount(7);
});

test("on 15×15 the computer plays at every level", async ({ page }) => {
  await page.goto("#tictactoe");
  await button(page, "15×15").click();
  await field(page, "First move").selectOption("Opponent");
  for (const level of ["easy", "medium", "hard", "best"]) {
    await field(page, "Opponent").selectOption(level);
    await button(page, "Start").click();
    await expect(page.locator("#score")).toContainText(level);
    await expect(marks(page)).toHaveCount(1);
    await page.locator("#board [aria-label$=empty]").first().click();
    await expect(marks(page)).toHaveCount(3);
  }
});

test("on 15×15 there are hints, values and a review", async ({ page }) => {
  await page.goto(`${ADA_AND_BO}&size=15&moves=h8,g8,i8,a1,j8,a3,k8`);
  await button(page, "Hint").click();
  await expect(announced(page, /l8.*blocks/)).toBeVisible();
  await field(page, "Show values").check();
  await expect(page.locator(".worth")).toHaveCount(15 * 15 - 7);
  await expect(cell(page, "a15")).toHaveAccessibleName("a15, empty, loss");

  await page.goto(`${ADA_AND_BO}&size=15&moves=h8,a1,i8,a2,j8,a3,k8,a4,o15,a5`);
  await button(page, "Review").click();
  await expect(page.getByRole("button", { name: /^Move 9: Ada played o15/ })).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("a game survives a reload, even from another view", async ({ page }) => {
  await page.goto(`${ADA_AND_BO}&score=2-1-4`);
  await play(page, "b2 a1");
  await page.reload();
  await expect(announced(page, "Bo played a1. Ada (X) to move.")).toBeVisible();

  await page.getByRole("link", { name: "Raindrops" }).click();
  await page.reload();
  await page.getByRole("link", { name: "Tic-tac-toe" }).click();
  await expect(marks(page)).toHaveCount(2);
  await expect(score(page)).toHaveText(["2", "1", "4"]);
});

test("the program's saved game opens, and downloads whole", async ({ page }) => {
  const saved = readFileSync(SAVED_BY_THE_PROGRAM, "utf8");
  await page.goto("#tictactoe");
  await field(page, "Open game").setInputFiles(file("game.toml", saved));
  await expect(announced(page, "Computer played d1. Zoë (O) to move.")).toBeVisible();

  await field(page, "Open game").setInputFiles(file("notes.toml", "not a game"));
  await expect(page.locator("#record")).toContainText(/notes.toml.*unknown format/s);

  await page.reload();
  await expectDownloadToHold(page, saved);
});

test("a download does not cancel the file that is being opened", async ({ page }) => {
  await page.goto("#tictactoe");
  await play(page, "a1");
  const release = await holdRequests(page, /records.*\.engine$/);
  await field(page, "Open game").setInputFiles(SAVED_BY_THE_PROGRAM);
  const download = page.waitForEvent("download");
  await button(page, "Download game").click();
  release();
  await download;
  await expect(announced(page, "Computer played d1. Zoë (O) to move.")).toBeVisible();
});

test("a game never fetches the word list", async ({ page }) => {
  const lists: string[] = [];
  page.on("request", (request) => {
    if (request.url().includes("english")) lists.push(request.url());
  });
  await page.goto("#tictactoe?level2=easy&first=2");
  await expect(marks(page)).toHaveCount(1);
  expect(lists).toHaveLength(0);

  await page.goto("#rack");
  await expect(announced(page, /\d words/)).toBeVisible();
  expect(lists).toHaveLength(1);
});

test("a link from the first release opens whole", async ({ page }) => {
  await page.goto(
    "#tictactoe?size=5x4&connect=3&misere=on&exact=on&name1=Ada&name2=Bo&mark=o&first=2&score=2-1-4&moves=a1,e4",
  );
  await expect(cell(page, "a1")).toHaveAccessibleName(/^a1, X/);
  await expect(cell(page, "e4")).toHaveAccessibleName(/^e4, O/);
  await expect(page.getByText("5×4, exactly 3 in a row loses")).toBeVisible();
  await expect(announced(page, "Bo (X) to move.")).toBeVisible();
  await expect(score(page)).toHaveText(["1", "2", "4"]);

  await page.goto("#tictactoe?name1=Computer&level1=easy&name2=Computer&level2=hard&moves=b2");
  await expect(page.locator("#score small")).toHaveText(["easy", "hard"]);
});
