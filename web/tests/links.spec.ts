import { alerted, announced, button, cell, expect, field, file, listen, test } from "./page";

const MARKUP = `<img src=x onerror="alert(1)"><b>&amp;`;

const WORDS = "min-length=4&max-length=7&vocabulary=large&proper-nouns=on&allow-offensive=on";
/** Links with every field that version 1.0 wrote for words and numbers, and what each shows. */
const VERSION_1_LINKS = {
  "check?first=résumé&second=mesure&require=nothing&lang=fr&keep-accents=on": "é×2",
  [`find?phrase=dormitory&include=dirty&exclude=moor&lengths=5,4&${WORDS}`]: "dirty Moro",
  "find?phrase=dormitory&pattern=r%3F%3F%3F+d%3F%3F%3F%3F&max-words=2": "room dirty",
  [`rack?letters=retina%3F&pattern=n%3F%3F%3F%3F%3F%3F&keep-accents=on&${WORDS}`]: "nastier",
  "raindrops?number=-22&rules=2%3DDrip%0A11%3DDrop&range=1..22&columns=7": "→ DripDrop",
};

test("the links of version 1.0 open whole", async ({ page }) => {
  for (const [link, answer] of Object.entries(VERSION_1_LINKS)) {
    await page.goto(`#${link}`);
    await expect(page.locator(".stage:visible")).toContainText(answer);
    await expect(page.locator("#notice")).toBeHidden();
    for (const [name, value] of new URLSearchParams(link.split("?")[1])) {
      const control = page.locator(`[name="${name}"]:visible`);
      if (value === "on") await expect(control).toBeChecked();
      else await expect(control).toHaveValue(value);
    }
  }
});

test("the footer leads to the notices of the data, fonts and code", async ({ page }) => {
  await page.goto("");
  const address = await page.getByRole("link", { name: "Licences" }).getAttribute("href");
  const notices = await (await page.request.get(address ?? "")).text();
  for (const part of [/Princeton/, /Open Font License/i, /dashu-int/, /idb-keyval/]) {
    expect(notices).toMatch(part);
  }
});

test("a copied link brings back the same search elsewhere", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#find");
  await field(page, "Phrase").fill("Crème & brûlée?");
  await field(page, "Most words").fill("2");
  await field(page, "Allow names").check();
  const heard = await listen(page);
  await button(page, "Copy link").click();
  await expect.poll(heard).toContain("Copied");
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
  await button(page, "Use format plain").click();
  await expect(page.locator(".shelf li")).toHaveText(["<b>at"]);
  await expect(announced(page, `${MARKUP}: 1 entry`)).toBeVisible();
  await expect(page.locator("main img, main b")).toHaveCount(0);
});
