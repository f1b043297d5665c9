import type { Page } from "@playwright/test";
import { announced, button, expect, field, file, test } from "./page";

const lines = (page: Page) => page.locator("#anagrams li");

async function check(page: Page, first: string, second: string): Promise<void> {
  await field(page, "First word").fill(first);
  await field(page, "Second word").fill(second);
}

test("the verdict and the tiles follow the typing", async ({ page }) => {
  await page.goto("");
  await expect(announced(page, "these are anagrams")).toBeVisible();
  await expect(page.locator(".threads path")).toHaveCount("dormitory".length);

  await check(page, "two", "");
  await expect(announced(page, "at least two letters")).toBeVisible();
  await field(page, "Second word").pressSequentially("four");
  await expect(page.locator(".tile[data-over]")).toHaveText(["t", "w", "f", "u", "r"]);
  await expect(announced(page, "not anagrams or antigrams")).toBeVisible();

  await check(page, "hi", "bye");
  await expect(announced(page, "these are antigrams")).toBeVisible();
});

test("the language and the requirement change the verdict", async ({ page }) => {
  await page.goto("#check?first=año&second=ona");
  await expect(announced(page, "these are anagrams")).toBeVisible();
  await field(page, "Language").selectOption("Spanish");
  await expect(page.locator(".tile[data-over]")).toHaveText(["ñ", "n"]);

  await page.goto("#check?first=ruby&second=yurb&require=dictionary");
  await expect(announced(page, /yurb.*not in the word list/)).toBeVisible();
  await page.goto("#check?first=Mr&second=rm&require=nothing");
  await expect(announced(page, "these are anagrams")).toBeVisible();
});

test("the finder ranks and counts, and shows more on request", async ({ page }) => {
  await page.goto("#find");
  await expect(announced(page, /^[\d,]+ anagrams\. Here are the best 48/)).toBeVisible();
  await expect(lines(page)).toHaveCount(48);
  await button(page, "Show more").click();
  await expect(lines(page)).toHaveCount(192);
});

test("a chosen word is kept, and can be put back", async ({ page }) => {
  await page.goto("#find?phrase=dormitory");
  await button(page, "dirty").first().click();
  await expect(page.getByRole("img", { name: "Letters left: m o o r" })).toBeVisible();
  await expect(field(page, "Include")).toHaveValue("dirty");
  await expect(lines(page).filter({ hasNotText: "dirty" })).toHaveCount(0);

  await button(page, "room").press("Enter");
  await expect(announced(page, /^1 anagram\.$/)).toBeVisible();
  await button(page, "Put back dirty").click();
  await expect(page.getByRole("img", { name: "Letters left: d i r t y" })).toBeVisible();
});

test("an enumeration, a pattern, an exclusion and a blank shape the search", async ({ page }) => {
  await page.goto("#find?phrase=dormitory&lengths=(4,5)");
  await expect(lines(page).first()).toHaveText("room dirty");
  await field(page, "Pattern").fill("d???? ?oo?");
  await expect(announced(page, "clear either it or the enumeration")).toBeVisible();
  await field(page, "Enumeration").clear();
  await expect(lines(page)).toHaveText(["dirty room", "dirty moor"]);
  await field(page, "Exclude").fill("moor");
  await expect(lines(page)).toHaveText(["dirty room"]);
  await field(page, "Phrase").fill("dor?itory");
  await expect(lines(page).filter({ hasText: "dirty roof" })).toHaveCount(1);
  await field(page, "Include").fill("zebra");
  await expect(announced(page, /zebra.*does not fit/)).toBeVisible();
});

test("newer typing cancels a long search", async ({ page }) => {
  const started = page.waitForEvent("worker");
  await page.goto(`#find?phrase=${"the quick brown fox jumps over a lazy dog ".repeat(3)}`);
  const worker = await started;
  await expect(announced(page, "Still searching")).toBeVisible();

  const ended = worker.waitForEvent("close");
  await field(page, "Phrase").fill("dormitory");
  await ended;
  await expect(lines(page).filter({ hasText: "dirty room" })).toHaveCount(1);
});

test("a rack's words are shelved by length, with what the blank stood for", async ({ page }) => {
  await page.goto("#rack?letters=retina?");
  const longest = page.locator(".shelf").first();
  await expect(longest.getByRole("heading")).toHaveText("7 letters");
  await expect(longest).toContainText("nastier with a blank for s");

  await field(page, "Letters").clear();
  await field(page, "Pattern").fill("p?rl??r");
  await expect(page.locator("#shelves")).toContainText("parlour");
});

test("a word list that did not arrive is fetched again", async ({ page }) => {
  await page.route(/english/, (route) => route.fulfill({ body: "<h1>Sorry" }), { times: 1 });
  await page.goto("#rack");
  await expect(announced(page, "The word list could not be downloaded.")).toBeVisible();
  await field(page, "Letters").fill("tea");
  await expect(page.locator("#shelves")).toContainText("eat");
});

test("another language takes a local word list, in a legacy encoding too", async ({ page }) => {
  await page.goto("#find?phrase=niche&lang=fr");
  await expect(announced(page, "French needs a list of its own")).toBeVisible();

  const chooser = field(page, "Use your own word list");
  await chooser.setInputFiles(
    file("mots.txt", Buffer.from("chien\r\nchîne\r\nchat\r\n", "latin1")),
  );
  await expect(lines(page).filter({ hasText: /chien|chîne/ })).toHaveCount(2);
  await expect(announced(page, /mots.txt: 3 entries.*Windows-1252/)).toBeVisible();

  await chooser.setInputFiles(file("empty.txt", ""));
  await expect(announced(page, "no usable word")).toBeVisible();
  await button(page, "Use the built-in list").click();
  await field(page, "Language").selectOption("English");
  await field(page, "Phrase").fill("dormitory");
  await expect(lines(page).filter({ hasText: "dirty room" })).toHaveCount(1);
});
