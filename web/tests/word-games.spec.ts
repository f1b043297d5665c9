import type { Page } from "@playwright/test";
import { announced, button, expect, field, settled, tab, test } from "./page";

const shelved = (page: Page) => page.locator("#shelves button");
const tiles = (page: Page, row: number) =>
  page.locator("#wordle-rows li").nth(row).locator("[data-colour]");

test("Wordle's guesses are rows, whose tiles take their colours", async ({ page }) => {
  await page.goto("#rack");
  await tab(page, "Wordle").click();
  await field(page, "Guess").pressSequentially("coast\nwheel\n");
  await tiles(page, 1).nth(2).click();
  await expect(tiles(page, 1).nth(2)).toHaveAccessibleName("e, yellow");
  await expect(tiles(page, 1).nth(2)).toBeFocused();
  await page.reload();
  await expect(shelved(page).first()).toBeVisible();
  // One E is yellow and the other grey, so there is just one, and it is in neither place.
  for (const word of await shelved(page).allTextContents()) {
    expect(word).toMatch(/^(?!..e|...e)[^coastwhle]*e[^coastwhle]*$/);
  }

  const best = page.locator("#next-guesses button").first();
  const word = await best.innerText();
  await best.click();
  await expect(tiles(page, 2)).toHaveText(Array.from(word));
  await button(page, "Clear").click();
  await expect(announced(page, "Add your first guess")).toBeVisible();
  await expect(page.locator("#wordle-rows li")).toHaveCount(0);
});

test("colours that contradict each other are refused, and can be mended", async ({ page }) => {
  await page.goto("#wordle?guesses=crane=g....,moist=g....");
  await expect(page.locator("#anagram-status")).toHaveAttribute("data-tone", "refusal");
  await button(page, "Remove moist").click();
  await expect(button(page, "cloud")).toBeVisible();
});

test("the Wordle links of version 1.1 give true lists, and can be carried on", async ({ page }) => {
  await page.goto("#wordle?yellow3=e&grey=coastwhel");
  await expect(shelved(page).first()).toBeVisible();
  for (const word of await shelved(page).allTextContents()) expect(word).toMatch(/^[^e]*e[^e]*$/);

  await page.goto("#wordle?green1=c&green2=r&yellow3=n&grey=aeiu");
  await expect(shelved(page)).toHaveText(["crown", /crony|croon/, /crony|croon/]);
  await field(page, "Guess").fill("wimpy");
  await button(page, "Add").click();
  await expect(shelved(page)).toHaveText(["croon"]);
  await button(page, "Clear").click();
  await expect(page).toHaveURL(/#wordle$/);
});

test("Spelling Bee names its pangrams, and puts them first", async ({ page }) => {
  await page.goto("#bee?centre=p&letters=arlous");
  await expect(page.locator(".shelf").first()).toContainText(/^Pangrams.*parlous/);
  await expect(announced(page, /points in all.*pangrams?: .*parlous/)).toBeVisible();
  await expect(button(page, "papa")).toBeVisible();
  for (const word of await shelved(page).allTextContents()) {
    expect(word).toMatch(/^(?=.*p)[parlous]{4,}$/);
  }
});

test("the huge vocabulary has the words of word games", async ({ page }) => {
  await page.goto("#rack?letters=qat");
  await settled(page);
  await expect(button(page, "qat")).toBeHidden();
  await field(page, "Vocabulary").selectOption("huge");
  await expect(button(page, "qat")).toBeVisible();
});
