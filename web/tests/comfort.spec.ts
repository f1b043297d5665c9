import { AxeBuilder } from "@axe-core/playwright";
import { button, expect, field, test } from "./page";

/** Each view, and something that shows once it has its answer. */
const VIEWS = {
  "#check?first=two&second=four": ".tile",
  "#find?phrase=dormitory&include=dirty": ".word",
  "#rack?letters=qua?": ".shelf",
  "#raindrops?number=1755&range=1..21": "#tree svg",
  "#tictactoe?moves=a3,b3,b2,c1,a1,a2,c3": ".in-line",
};

const SETTINGS = [
  { name: "a light desktop", colorScheme: "light", viewport: { width: 1280, height: 800 } },
  { name: "a dark phone", colorScheme: "dark", viewport: { width: 360, height: 740 } },
] as const;

for (const { name, colorScheme, viewport } of SETTINGS) {
  test.describe(`on ${name}`, () => {
    test.use({ colorScheme, viewport });

    test("every view fits the window and passes axe", async ({ page }) => {
      for (const [link, answer] of Object.entries(VIEWS)) {
        await page.goto(link);
        await expect(page.locator(answer).first()).toBeVisible();
        const closed = page.locator("details:not([open]) summary:visible");
        if (await closed.isVisible()) await closed.click();
        expect(await page.evaluate(overflow, "html"), link).toBe(0);
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect(violations, link).toEqual([]);
      }
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a 15×15 board fits, and takes taps", async ({ page }) => {
    await page.goto("#tictactoe?size=15");
    await button(page, "o1, empty").tap();
    await expect(button(page, "o1, X")).toBeInViewport();
    expect(await page.evaluate(overflow, ".board-room")).toBe(0);
  });

  test("long text and wide boards never widen the page", async ({ page }) => {
    const long = "a".repeat(120);
    await page.goto(`#tictactoe?size=26&name1=${long}`);
    await expect(button(page, "z26, empty")).toBeAttached();
    expect(await page.evaluate(overflow, "html")).toBe(0);

    await page.goto(`#raindrops?number=${String(6n ** 200n)}&columns=21`);
    await expect(page.locator("#tree svg")).toBeVisible();
    expect(await page.evaluate(overflow, "html")).toBe(0);

    await page.goto("#check");
    await field(page, "First word").fill(long);
    await expect(page.locator(".tile")).toHaveCount(long.length + "dirtyroom".length);
    expect(await page.evaluate(overflow, "html")).toBe(0);
  });
});

/** How far an element scrolls sideways. It runs in the browser. */
function overflow(selector: string): number | undefined {
  const element = document.querySelector(selector);
  return element ? Math.max(0, element.scrollWidth - element.clientWidth) : undefined;
}
