import type { Page } from "@playwright/test";
import { announced, button, expect, field, file, listen, settled, test } from "./page";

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

test("a kept word that a new phrase cannot spell is set aside", async ({ page }) => {
  await page.goto("#find?phrase=dormitory&include=dirty");
  await field(page, "Phrase").fill("listen");
  await expect(announced(page, /dirty.*does not fit.*set aside/)).toBeVisible();
  await expect(button(page, "silent")).toBeVisible();
  await field(page, "Enumeration").fill("x");
  await expect(announced(page, "not an enumeration")).toBeVisible();
  await button(page, "Put back dirty").click();
  await expect(field(page, "Include")).toHaveValue("");
});

test("a double tap keeps one word", async ({ page }) => {
  await page.goto("#find?phrase=dormitory");
  const word = button(page, "dirty").first();
  await expect(word).toBeVisible();
  await settled(page);
  // The clock of the events is stopped, so that a slow machine cannot part the two taps.
  await page.evaluate(() => void Object.defineProperty(Event.prototype, "timeStamp", { value: 0 }));
  const { x = 0, y = 0 } = (await word.boundingBox()) ?? {};
  await page.mouse.click(x + 9, y + 9);
  await expect(button(page, "Put back dirty")).toBeVisible();
  await button(page, "dirty")
    .first()
    .dispatchEvent("click", { clientX: x + 9, clientY: y + 9, detail: 1 });
  await expect(field(page, "Include")).toHaveValue("dirty");
});

test("a finished anagram can be reordered and copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#find?phrase=dormitory");
  await button(page, "Keep all of dirty room").click();
  await button(page, "Swap dirty and room").click();
  await expect(button(page, "Swap room and dirty")).toBeVisible();
  const heard = await listen(page);
  await button(page, "Copy the anagram").click();
  await expect.poll(heard).toContain("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("room dirty");
});

test("a poem keeps its lines, its verdict in sight, and a way past “Mr”", async ({ page }) => {
  const poem = "Mr Pope had 18 lines\nof verse upon the shelf\n".repeat(12);
  await page.goto("");
  await check(page, poem, `${poem}z`);
  await expect(field(page, "First word")).toHaveValue(poem);
  expect((await field(page, "First word").boundingBox())?.height).toBeGreaterThan(120);
  await expect(announced(page, "not actual words")).toBeInViewport();
  await expect(page.locator("#otherwise")).toContainText("in the second: z");
  await button(page, "Allow any word").click();
  await expect(announced(page, "in the second: z")).toBeInViewport();
});

test("an enumeration, a pattern, an exclusion and a blank shape the search", async ({ page }) => {
  await page.goto("#find?phrase=dormitory&lengths=(4,5)");
  await expect(lines(page).first()).toHaveText("room dirty");
  await field(page, "Pattern").fill("d???? ?oo?");
  await expect(announced(page, "does not have the lengths (4,5)")).toBeVisible();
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
  await expect(announced(page, /mots.txt.*line 2.*UTF-8/)).toBeVisible();
  await page.getByRole("button", { name: /windows-1252/i }).click();
  await expect(lines(page).filter({ hasText: /chien|chîne/ })).toHaveCount(2);
  await expect(announced(page, "mots.txt: 3 entries")).toBeVisible();

  await chooser.setInputFiles(file("empty.txt", ""));
  await expect(announced(page, "no usable word")).toBeVisible();
  await button(page, "Use the built-in list").click();
  await field(page, "Language").selectOption("English");
  await field(page, "Phrase").fill("dormitory");
  await expect(lines(page).filter({ hasText: "dirty room" })).toHaveCount(1);
});

test("in a poem, the hollow tiles are in the words that differ", async ({ page }) => {
  const line = "the cat sat on the mat\n";
  await page.goto("");
  await check(
    page,
    line.repeat(5),
    `${line.replace("sat", "at")}${line.repeat(2)}the cat sat on tho mat ${line}`,
  );
  await expect(page.locator(".tile[data-over]")).toHaveText(["s", "e", "o"]);
  const words = page.locator(".tile-row").first().locator(".tile-word");
  for (const place of [2, 22]) await expect(words.nth(place).locator("[data-over]")).toHaveCount(1);
});
