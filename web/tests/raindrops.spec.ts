import { announced, button, expect, field, holdJob, settled, tab, test } from "./page";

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

test("a tree has the sign as a leaf, and folds what lies deeper than four forks", async ({
  page,
}) => {
  const leaves = {
    "0": "0",
    "-15": "-1, 3 Pling, 5 Plang",
    "-7*2^16": `-1, 8 and so on, ${"4 and so on, ".repeat(6)}14 Plong`,
  };
  for (const [number, expected] of Object.entries(leaves)) {
    await page.goto(`#raindrops?number=${number}`);
    await expect(page.locator("#tree svg")).toHaveAccessibleName(
      `Factor tree, ending in ${expected}`,
    );
  }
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
  await expect(page.locator("#factoring-progress")).toContainText("100 digits");
  await button(page, "Stop").click();
  await expect(announced(page, "(100 digits, composite) has not split")).toBeVisible();
  await expect(announced(page, "= 3 × 7 × [")).toBeVisible();
  await button(page, "Keep factoring").click();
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

test("expressions and grouped digits are read, and the page says how", async ({ page }) => {
  await page.goto("#raindrops?number=2^67-1&range=10^6..10^6%2B9");
  await expect(announced(page, "Read as 147573952589676412927.")).toBeVisible();
  await expect(announced(page, "= 193707721 × 761838257287")).toBeVisible();
  await expect(page.locator("#grid button")).toHaveCount(10);
  await field(page, "Number").fill("1,009");
  await expect(announced(page, "1009 = 1009 → 1009 It is prime.")).toBeVisible();
  await field(page, "Number").fill("28");
  await expect(page.locator("#divisors")).toHaveText("6 divisors: 1 2 4 7 14 28Sum56Totient12");
  await field(page, "Number").fill("9^9^9");
  await expect(announced(page, "too long")).toBeVisible();
  await expect(page.locator("#tree svg")).toHaveCount(0);
});

test("the sieve splits two primes of 25 digits, and a new rule keeps them", async ({ page }) => {
  const [p, q] = [3n * 10n ** 24n + 7n, 7n * 10n ** 24n + 61n];
  await page.goto(`#raindrops?number=${String(3n * p * q)}`);
  await expect(announced(page, `= 3 × ${p} × ${q} → Pling`)).toBeVisible();
  const leftovers = await page.evaluateHandle(() => {
    const seen: Element[] = [];
    const note = () => seen.push(...document.querySelectorAll("#tree .unfactored"));
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  await field(page, "A divisor").fill("3=");
  await expect(page.locator("#factor-remark")).toContainText("A sound must have");
  await field(page, "A divisor").fill("3=Fizz");
  await expect(announced(page, `= 3 × ${p} × ${q} → Fizz`)).toBeVisible();
  expect(await leftovers.evaluate((seen) => seen.length)).toBe(0);
});

test("rules on one line are several rules, and a range is taken as one", async ({ page }) => {
  await page.goto("#raindrops");
  await field(page, "A divisor").fill("3=Fizz, 5=Buzz");
  await expect(page.locator("#legend li")).toHaveText(["3 Fizz", "5 Buzz"]);
  await field(page, "Number").fill("15..20");
  await expect(page.locator("#grid button")).toHaveCount(6);
  await expect(page.locator("#sound")).toHaveText("FizzBuzz");
});

test("the part of 5,000 nines that has not split is shown", async ({ page }) => {
  await page.goto("#raindrops?number=10^5000-1");
  await expect(announced(page, "Still factoring")).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.locator("#tree .unfactored")).toContainText("not split");
  await expect(page.locator("#equation")).toContainText(/× \[\d+…\d+\] → Pling$/);
  await expect(page.locator("#leftover")).toHaveText(/^\[\d{1000,}\]$/);
});

test("a chosen cell is marked, and stays under the pointer", async ({ page }) => {
  await page.goto("#raindrops?number=7");
  await expect(announced(page, "It is prime")).toBeVisible();
  await settled(page);
  const chosen = button(page, "96: Pling");
  await chosen.hover();
  const before = await chosen.boundingBox();
  await chosen.click();
  await expect(announced(page, "96 = 2 × 2")).toBeAttached();
  await expect(page.locator("#grid [aria-current]")).toHaveText("96");
  expect(await chosen.boundingBox()).toEqual(before);
});

test("a number that takes long shows that it does, and can be stopped", async ({ page }) => {
  await page.goto("#raindrops?number=28");
  await expect(page.locator("#sound")).toHaveText("Plong");
  const release = await holdJob(page, "read");
  await field(page, "Number").fill("1000000!");
  await expect(announced(page, "Working it out")).toBeVisible();
  await expect(page.locator("#sound")).toBeEmpty();
  await expect(page.locator("#equation")).toBeEmpty();
  await button(page, "Stop").click();
  await expect(announced(page, "Stopped before")).toBeVisible();
  await release();
  await field(page, "Number").fill("5!");
  await expect(page.locator("#sound")).toHaveText("PlingPlang");
});

test("Range can be changed after a range in Number, and a link keeps it", async ({
  page,
  context,
}) => {
  await page.goto("#raindrops?number=15..20");
  await expect(page.locator("#grid button")).toHaveCount(6);
  await field(page, "Range").fill("1..105");
  await field(page, "A divisor").fill("3=Fizz");
  await expect(page.locator("#sound")).toHaveText("Fizz");
  await expect(page).toHaveURL(/Fizz/);
  const other = await context.newPage();
  await other.goto(page.url());
  for (const each of [page, other]) {
    await expect(each.locator("#sound")).toHaveText("Fizz");
    await expect(field(each, "Range")).toHaveValue("1..105");
  }
});

test("long cells keep their sign and size", async ({ page }) => {
  await page.goto("#raindrops?range=-1000001..-1000000");
  await expect(page.locator("#grid button")).toHaveText(["-1000001", "-1000000"]);
  await field(page, "Range").fill("-(10^30)..-(10^30)+1");
  await expect(page.locator("#grid button")).toHaveText([
    "-100…000031 digits",
    "-999…999930 digits",
  ]);
});

test("Keep factoring carries on, after Stop, another view and another number", async ({ page }) => {
  const number = String((10n ** 34n + 193n) * (7n * 10n ** 34n + 27n));
  const percent = async () =>
    Number(/(\d+)%/.exec(await page.locator("#factoring-progress").innerText())?.[1]);
  await page.goto(`#raindrops?number=${number}`);
  await expect.poll(percent).toBeGreaterThan(1);
  await button(page, "Stop").click();
  await settled(page);
  const reached = await percent();
  await tab(page, "Anagrams").click();
  await tab(page, "Raindrops").click();
  await expect(button(page, "Keep factoring")).toBeVisible();
  await field(page, "Number").fill("28");
  await expect(page.locator("#equation")).toContainText("2 × 2 × 7");

  const reports = await page.evaluateHandle(() => {
    const texts: string[] = [];
    const line = document.getElementById("factoring-progress") ?? document.body;
    new MutationObserver(() => texts.push(line.innerText)).observe(line, { childList: true });
    return texts;
  });
  await field(page, "Number").fill(number);
  await expect.poll(percent).toBeGreaterThan(reached);
  const percents = (await reports.jsonValue()).join().match(/\d+(?=%)/g) ?? [];
  expect(Math.min(...percents.map(Number))).toBeGreaterThanOrEqual(reached);
});

test("a prime is called so only with its proof, and functions are read", async ({ page }) => {
  await page.goto("#raindrops");
  await page.getByText("Ways to write a number").click();
  await button(page, "M127").click();
  await expect(page.locator("#primality")).toHaveText("It is prime, by the Lucas–Lehmer test.");
  for (const example of await page.locator("#notations button").all()) {
    await example.click();
    await settled(page);
    await expect(page.locator("#factor-remark")).toHaveText(/^Read as \d/);
  }
  await holdJob(page, "prove");
  await field(page, "Number").fill("nextprime(10^90)");
  await expect(announced(page, "Looking for a proof")).toBeVisible();
  await button(page, "Stop").click();
  await expect(button(page, "Look longer for a proof")).toBeVisible();
  await expect(page.locator("#primality")).toHaveText("It is probably prime.");
});

test("a dash in Range is not taken for a range, or drawn as a difference", async ({ page }) => {
  await page.goto("#raindrops?range=1-100");
  await expect(announced(page, "two dots, such as 1..100")).toBeVisible();
  await expect(page.locator("#grid button")).toHaveCount(0);
});
