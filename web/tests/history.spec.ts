// Back, Forward and reload keep what was typed.

import { announced, button, expect, field, marks, play, tab, test } from "./page";

test("the New game form outlasts Back and Forward", async ({ page }) => {
  await page.goto("#raindrops");
  await tab(page, "Tic-tac-toe").click();
  await field(page, "Player 1").fill("Ada");
  await field(page, "Size").fill("9");
  await page.goBack();
  await expect(page).toHaveTitle("Raindrops · Parlour");
  await page.goForward();
  await expect(announced(page, "wait for Start")).toBeVisible();
  await expect(field(page, "Player 1")).toHaveValue("Ada");
  await expect(field(page, "Size")).toHaveValue("9");
});

test("an earlier entry shows the latest values, down to the last digit", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.goto("#raindrops?number=1");
  // With time stopped, the ration of address changes runs out, and none can cross a step back.
  await page.clock.pauseAt(3_600_000);
  await tab(page, "Anagrams").click();
  await tab(page, "Raindrops").click();
  const digits = "1234567890".repeat(5);
  await field(page, "Number").clear();
  await field(page, "Number").pressSequentially(digits);
  await tab(page, "Anagrams").click();
  await page.goBack();
  await expect(field(page, "Number")).toHaveValue(digits);
  await page.goBack();
  await expect(page).toHaveTitle("Anagrams · Parlour");
  await page.goBack();
  await expect(page).toHaveTitle("Raindrops · Parlour");
  await page.reload();
  await expect(field(page, "Number")).toHaveValue(digits);
});

test("Back from a link returns to what it replaced", async ({ page }) => {
  await page.goto("#find");
  await field(page, "Phrase").fill("my own name");
  await page.goto("#find?phrase=dormitory");
  await expect(field(page, "Phrase")).toHaveValue("dormitory");
  await page.goBack();
  await expect(field(page, "Phrase")).toHaveValue("my own name");
});

test("changes of address stay within Safari's ration", async ({ page }) => {
  await page.addInitScript(() => {
    const replace = history.replaceState.bind(history);
    let calls = 0;
    history.replaceState = (...args) => {
      if (++calls === 100) console.error("replaceState was called 100 times");
      replace(...args);
    };
  });
  await page.goto("#tictactoe?name1=Ada&moves=b2");
  await expect(marks(page)).toHaveCount(1);
  await page.evaluate(() => {
    for (let press = 0; press < 201; press++) {
      document.getElementById(press % 2 === 0 ? "undo" : "redo")?.click();
    }
  });
  await expect(page).not.toHaveURL(/moves/);
  await expect(button(page, "Redo")).toBeEnabled();
});

test("play and reloads go on when the address cannot be changed at all", async ({ page }) => {
  await page.addInitScript(() => {
    history.replaceState = () => {
      throw new DOMException("Too many calls", "SecurityError");
    };
  });
  await page.goto("#tictactoe?level2=easy");
  await play(page, "b2");
  await expect(marks(page)).toHaveCount(2);
  await page.goto("#raindrops?number=1");
  await field(page, "Number").fill("28");
  await page.reload();
  await expect(field(page, "Number")).toHaveValue("28");
});
