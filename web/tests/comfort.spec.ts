import { AxeBuilder } from "@axe-core/playwright";
import { announced, button, cell, expect, field, marks, settled, test } from "./page";

/** Each view, and something that shows once it has its answer. */
const VIEWS = {
  "#check?first=two&second=four": ".tile",
  "#find?phrase=dormitory&include=dirty": "#anagrams .word",
  "#rack?letters=qua?": ".shelf",
  "#clue?clue=least (5)": ".solutions li",
  "#wordle?guesses=zebra=g...y": ".shelf",
  "#bee?centre=z&letters=arlous": ".shelf",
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
        // The shelves of one view stay up until those of the next are ready.
        await settled(page);
        await expect(page.locator(answer).first()).toBeVisible();
        const closed = page.locator("details:not([open]) > summary:visible");
        while ((await closed.count()) > 0) await closed.first().click();
        expect(await page.evaluate(overflow, "html"), link).toBe(0);
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect(violations, link).toEqual([]);
      }
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a 15×15 board fits, and a tap is previewed before it is played", async ({ page }) => {
    await page.goto("#tictactoe?size=15");
    await button(page, "n1, empty").tap();
    await expect(button(page, "Play n1")).toBeInViewport();
    await button(page, "o1, empty").tap();
    await expect(announced(page, "Player 1 (X) to move.")).toBeVisible();
    await button(page, "o1, empty").tap();
    await expect(button(page, "o1, X")).toBeInViewport();
    await expect(marks(page)).toHaveCount(1);
    expect(await page.evaluate(overflow, ".board-room")).toBe(0);

    await page.goto("#tictactoe?size=3");
    await button(page, "a1, empty").tap();
    await expect(button(page, "a1, X")).toBeVisible();
  });

  test("the last move is ringed and in sight, and so is a review", async ({ page }) => {
    await page.goto("#tictactoe?size=26&moves=z20");
    await expect(cell(page, "z20")).toBeInViewport({ ratio: 1 });
    await expect(cell(page, "z20")).toHaveCSS("box-shadow", /rgb\(159, 224, 184\).* 2px inset/);
    await page.goto("#tictactoe?moves=a3,b3,b2,c1,a1,a2,c3");
    await button(page, "Review").tap();
    await expect(announced(page, "One move threw away")).toBeInViewport();
  });

  test("a closed panel names the options in force", async ({ page }) => {
    await page.goto("#find?phrase=dormitory&max-words=2&proper-nouns=on");
    await expect(page.getByText("Most words: 2 · Allow names")).toBeVisible();
    await page.goto("#raindrops?rules=2=Drip");
    await expect(page.locator("#rules-panel summary")).toHaveText("Rules 2=Drip");
  });

  test("the answers stay in sight while a pattern or an option is typed", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 480 });
    await page.goto("#rack?letters=");
    await field(page, "Pattern").pressSequentially("p?rl??r");
    await expect(button(page, "parlour")).toBeInViewport();
    await page.goto("#find?phrase=dormitory");
    await page.getByText("Options", { exact: true }).tap();
    await field(page, "Enumeration").pressSequentially("5,4");
    await expect(button(page, "dirty").first()).toBeInViewport();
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
