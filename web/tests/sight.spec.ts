// On a phone, whatever an action changes comes into view, and the focus is never dropped.

import type { Page } from "@playwright/test";
import { announced, button, cell, expect, field, file, settled, test } from "./page";

const WHOLLY = { ratio: 0.99 };

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const expectFocusKept = (page: Page) => expect(page.locator("main :focus")).toBeVisible();

test("the board, after Open game and after Start", async ({ page }) => {
  await page.goto("#tictactoe");
  await field(page, "Open game").scrollIntoViewIfNeeded();
  await field(page, "Open game").setInputFiles(file("a.sgf", "(;GM[4]SZ[15];B[hh])"));
  await expect(cell(page, "h8")).toBeVisible();
  await expect(page.locator("#board")).toBeInViewport(WHOLLY);
  await page.getByText("New game").tap();
  await button(page, "Start").tap();
  await expect(page.locator("#board")).toBeInViewport(WHOLLY);
  await expectFocusKept(page);
});

test("the review's graph and caption, with the board", async ({ page }) => {
  await page.goto("#tictactoe?moves=a3,b3,b2,c1,a1,a2,c3");
  await button(page, "Review").tap();
  await page.getByRole("button", { name: /^Move 2/ }).tap();
  for (const id of ["#game-status", "#board", "#graph"]) {
    await expect(page.locator(id)).toBeInViewport(WHOLLY);
  }
});

test("all of Options, and the message on a refused file", async ({ page }) => {
  await page.goto("#find?phrase=dormitory");
  await page.getByText("Options", { exact: true }).tap();
  await expect(page.locator("#anagram-options")).toBeInViewport(WHOLLY);
  await page.getByText("Word list and language").tap();
  await expect(page.locator("#list-options")).toBeInViewport(WHOLLY);
  await page.evaluate(() => scrollTo(0, 0));
  await field(page, "Use your own").setInputFiles(file("empty.txt", ""));
  await expect(announced(page, "cannot be used")).toBeInViewport(WHOLLY);
});

test("the new list, after a word far down is kept", async ({ page }) => {
  await page.goto("#find");
  await expect(page.locator("#anagrams li")).toHaveCount(48);
  await settled(page);
  await page.locator("#anagrams li").last().getByRole("button").first().tap();
  await expect(page.locator(".kept")).toBeInViewport(WHOLLY);
  await expect(page.locator("#anagrams li").first()).toBeInViewport(WHOLLY);
  await expectFocusKept(page);
});

test("a chosen cell's long answer stays on the baize, and its label clear of the grid", async ({
  page,
}) => {
  await page.goto("#raindrops?number=7&range=2^400..2^400%2B20");
  await expect(announced(page, "It is prime")).toBeVisible();
  await page.locator("#grid button").first().tap();
  await expect(page.locator("#equation")).toContainText("2^400");
  const box = async (id: string) => (await page.locator(id).boundingBox()) ?? { y: NaN, height: 0 };
  const bottom = async (id: string) => (await box(id)).y + (await box(id)).height;
  expect(await bottom("#equation")).toBeLessThan(await bottom("#number-stage"));
  expect(await bottom("#chosen")).toBeLessThanOrEqual((await box("#grid button >> nth=0")).y);
  await expect(page.locator("#chosen")).toBeInViewport(WHOLLY);
});

test("a button that goes away hands on the focus", async ({ page }) => {
  const vanishing = {
    "#check?first=Mr&second=rm": "Allow any word",
    "#clue": "Try the example",
    "#tictactoe?size=15&opening=swap2&moves=h8,h9,j10": "Take X",
  };
  for (const [link, name] of Object.entries(vanishing)) {
    await page.goto(link);
    await button(page, name).press("Enter");
    await expect(button(page, name)).toBeHidden();
    await expectFocusKept(page);
  }
});

test("a closed panel names a club rule in one line", async ({ page }) => {
  await page.goto("#tictactoe?renju=on");
  await page.getByText("New game").tap();
  await expect(page.locator("#rules-in-force")).toHaveText("Renju");
});
