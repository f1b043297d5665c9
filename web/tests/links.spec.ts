import { alerted, announced, button, cell, expect, field, file, test } from "./page";

const MARKUP = `<img src=x onerror="alert(1)"><b>&amp;`;

test("a copied link brings back the same search elsewhere", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#find");
  await field(page, "Phrase").fill("Crème & brûlée?");
  await field(page, "Most words").fill("2");
  await field(page, "Allow names").check();
  await button(page, "Copy link").click();
  await expect(announced(page, "Copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const other = await context.newPage();
  await other.goto(link);
  await expect(field(other, "Phrase")).toHaveValue("Crème & brûlée?");
  await expect(field(other, "Most words")).toHaveValue("2");
  await expect(field(other, "Allow names")).toBeChecked();
});

test("a number and its rules survive a reload, and the way back", async ({ page }) => {
  await page.goto("#raindrops");
  await field(page, "A divisor").fill("2=Drip\n11=Drop");
  await field(page, "Number").fill("-22");
  await expect(page).toHaveURL(/number=-22/);
  await page.reload();
  await page.getByRole("link", { name: "Anagrams" }).click();
  await expect(page).toHaveTitle("Anagrams · Parlour");
  await page.goBack();
  await expect(page.locator("#sound")).toHaveText("DripDrop");
});

test("a damaged link gets a message, and a page that works", async ({ page }) => {
  const damages = {
    "#chess": "chess",
    "#check?first=%E2%8": "cut short",
    "#check?first=tea&lang=xx": "lang=xx",
    "#raindrops?numb": "numb",
    "#tictactoe?size=99": "26",
    "#tictactoe?moves=b2,b2": "move 2",
    "#tictactoe?score=1-2": "score",
    "#tictactoe?size=3&mov": "mov=",
  };
  for (const [link, clue] of Object.entries(damages)) {
    await page.goto(link);
    await expect(alerted(page, new RegExp(`link is damaged.*${clue}`))).toBeVisible();
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  }
  await button(page, "Dismiss").click();
  await cell(page, "b2").click();
  await expect(cell(page, "b2")).toHaveAccessibleName("b2, X");
});

test("markup is shown as text, wherever it is typed", async ({ page }) => {
  await page.goto("#tictactoe");
  await field(page, "Player 1").fill(MARKUP);
  await button(page, "Start").click();
  await page.reload();
  await expect(announced(page, `${MARKUP} (X) to move.`)).toBeVisible();
  await expect(page.locator("#score")).toContainText(MARKUP);

  await page.goto("#raindrops?number=3");
  await field(page, "A divisor").fill(`3=${MARKUP}`);
  await expect(page.locator("#sound")).toHaveText(MARKUP);

  await page.goto("#rack?letters=bat");
  await field(page, "Use your own").setInputFiles(file(MARKUP, "<b>at"));
  await expect(page.locator(".shelf li")).toHaveText(["<b>at"]);
  await expect(announced(page, `${MARKUP}: 1 entry`)).toBeVisible();
  await expect(page.locator("main img, main b")).toHaveCount(0);
});
