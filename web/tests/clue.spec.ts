import type { Page } from "@playwright/test";
import { announced, button, expect, field, tab, test } from "./page";

const answers = (page: Page) => page.locator(".solutions li");
const shelved = (page: Page) => page.locator("#shelves button");

test("a clue is solved, with its marks, its parse and its meaning", async ({ page }) => {
  await page.goto("#clue");
  await button(page, "Try the example").click();
  const best = page.locator("#answers li").first();
  await expect(best.getByRole("button")).toHaveText("astronomer");
  await expect(best.locator("dd")).toHaveText([
    /^Confused moon/,
    /anagram.*moon starer/i,
    /astronomy/,
  ]);
  await expect(page.locator("#marked-clue [data-part=definition]")).toContainText("scientist");
  await expect(page.locator("#marked-clue [data-part=indicator]")).toHaveText("Confused");
});

test("a typed clue offers a hint before its answer", async ({ page }) => {
  await page.goto("#clue");
  await field(page, "Clue").fill("Fruit found inside simple monastery meals (5)");
  await button(page, "Give me a hint").click();
  await expect(page.locator("#clue-hint")).toContainText(/hidden/i);
  await page.reload();
  await expect(page.locator("#marked-clue [data-part=definition]")).toHaveText("Fruit");
  await expect(page.locator("main")).not.toContainText("lemon");
  await button(page, "Show the answer").click();
  await expect(page.locator("#answers .word").first()).toHaveText("lemon");
});

test("a guess is kept apart from the answers", async ({ page }) => {
  await page.goto("#clue?clue=Animal (5)");
  await expect(announced(page, "No confident answer")).toBeVisible();
  await expect(page.locator("#guesses li").first()).toBeVisible();
  await expect(page.getByRole("heading", { name: "Answers" })).toBeHidden();
  await expect(page.locator("#best-answer")).toBeEmpty();
});

test("letters typed into the squares narrow the answers", async ({ page }) => {
  await page.goto("#clue?clue=least (5)");
  await expect(page.locator("#squares input")).toHaveCount(5);
  await expect(answers(page).filter({ hasText: /^slate/ })).toHaveCount(1);
  await field(page, "Letter 1").pressSequentially("s");
  await page.keyboard.type("t l");
  await expect(page).toHaveURL(/pattern=st%3Fl%3F/);
  await expect(answers(page).first().getByRole("button")).toHaveText("stale");
  await expect(answers(page).filter({ hasText: /^slate/ })).toHaveCount(0);

  await field(page, "Clue").fill("No such fodder (9,9)");
  await expect(page.locator("#squares input")).toHaveCount(18);
});

test("a word of any view shows its meaning", async ({ page }) => {
  const card = page.locator("#meaning");
  await page.goto("#rack?letters=mice");
  await button(page, "mice").click();
  await expect(card).toContainText("rodent");
  await page.keyboard.press("Escape");
  await expect(card).toBeHidden();

  await page.goto("#find?phrase=tale&include=teal");
  await button(page, "Meaning of teal").click();
  await expect(card).toContainText("duck");
  await tab(page, "Check").click();
  await button(page, "dormitory").click();
  await expect(card).toContainText("sleeping");
});

test("a meaning ranks the anagrams", async ({ page }) => {
  await page.goto("#find?phrase=tale&means=duck");
  await expect(page.locator("#anagrams li").first()).toHaveText("teal");
});

test("listed phrases join a rack's words, and Find names one that it misses", async ({ page }) => {
  await page.goto("#rack?letters=herringred&phrases=on");
  await expect(button(page, "red herring")).toBeVisible();
  await page.goto("#rack?letters=tale&means=duck");
  await expect(shelved(page).first()).toHaveText("teal");
  await page.goto("#find?phrase=check islanders (7,7)&phrases=on");
  await expect(announced(page, "would give Charles Dickens")).toBeVisible();
});

test("a rack takes the whole pattern language, and other orders", async ({ page }) => {
  await page.goto("#rack?letters=&pattern=pr[iy][sz]e");
  await expect(shelved(page)).toHaveText(["prise", "prize"]);
  await field(page, "Pattern").fill("q@@#*");
  await field(page, "Letters").fill("quizte");
  await field(page, "Order").selectOption("Highest score first");
  await expect(page.locator(".shelf").first()).toHaveText("22 pointsquiz");
  await field(page, "Must not contain").fill("z");
  await expect(shelved(page).first()).toHaveText("quite");
});

test("crossing letters outlast a mended slip, but not their clue", async ({ page }) => {
  await page.goto("#clue?clue=Confusd moon starer, a scientist (10)&pattern=a?????????");
  await expect(field(page, "Letter 1$")).toHaveValue("a");
  await field(page, "Clue").fill("Confused moon starer, a scientist (10)");
  await expect(page).toHaveURL(/Confused.*pattern=a/);
  await field(page, "Clue").selectText();
  await page.keyboard.type("least (5)\n");
  await expect(page).not.toHaveURL(/pattern/);
  await expect(answers(page).filter({ hasText: /^slate/ })).toHaveCount(1);
});
