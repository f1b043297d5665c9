import { announced, button, expect, field, test } from "./page";

/** RSA-100, which has two prime factors of 50 digits. */
const HARD =
  "15226050279225333605356183781326374297180681149613" +
  "80688657908494580122963258952897654000350692006139";

test("a number gets its sound, and a tree with the sounding primes marked", async ({ page }) => {
  await page.goto("#raindrops");
  await field(page, "Number").fill("1755");
  await expect(announced(page, "1755 = 3 × 3 × 3 × 5 × 13 → PlingPlang")).toBeVisible();
  await expect(page.locator("#sound")).toHaveText("PlingPlang");
  await expect(page.locator("#tree .prime[data-voice]")).toHaveText([
    "3Pling",
    "3Pling",
    "3Pling",
    "5Plang",
  ]);
  await expect(page.locator("#tree .prime:not([data-voice])")).toHaveText(["13"]);

  await field(page, "Number").fill("1.5");
  await expect(announced(page, "has a decimal point")).toBeVisible();
});

test("numbers past 64 bits are exact, and one too long to factor sounds", async ({ page }) => {
  await page.goto(`#raindrops?number=${String(2n ** 64n + 1n)}`);
  await expect(announced(page, "= 274177 × 67280421310721")).toBeVisible();
  await field(page, "Number").fill("7".repeat(6001));
  await expect(announced(page, "too long to factor")).toBeVisible();
  await expect(page.locator("#sound")).toHaveText("Plong");
});

test("a hard number sounds at once, and newer typing cancels its factoring", async ({ page }) => {
  await page.goto(`#raindrops?number=${String(BigInt(HARD) * 21n)}`);
  await expect(page.locator("#sound")).toHaveText("PlingPlong");
  await expect(page.locator("#tree .unfactored")).toContainText("not split");
  await button(page, "Try for a minute").click();
  await expect(announced(page, "Still factoring")).toBeVisible();
  await field(page, "Number").fill("28");
  await expect(announced(page, "28 = 2 × 2 × 7 → Plong")).toBeVisible();
});

test("the grid shows a range under rules that can be edited", async ({ page }) => {
  await page.goto("#raindrops");
  const cells = page.locator("#grid button");
  await expect(cells).toHaveCount(105);
  await button(page, "105: PlingPlangPlong").press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(field(page, "Number")).toHaveValue("90");

  await field(page, "A divisor").fill("3=Fizz\n5=Buzz");
  await field(page, "Range").fill("-15..15");
  await expect(cells).toHaveCount(31);
  await expect(button(page, "-15: FizzBuzz")).toBeVisible();
  await expect(page.locator("#sound")).toHaveText("FizzBuzz");

  await field(page, "Range").fill("1..");
  await expect(announced(page, "stops after 1,050 numbers")).toBeVisible();
  await field(page, "A divisor").fill("0=Fizz");
  await expect(page.locator("#factor-remark")).toContainText("cannot be a divisor");
});
