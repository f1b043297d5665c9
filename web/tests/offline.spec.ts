import type { Page } from "@playwright/test";
import { test } from "./host";
import { announced, button, cell, expect, field, holdRequests, marks, tab } from "./page";

const EVERYTHING = /./;
const FIRST_ANSWER_BYTES = 700_000;

const FIRST_ANSWERS = {
  verdict: async (page: Page) => {
    await page.goto("");
    await expect(announced(page, "these are anagrams")).toBeVisible();
  },
  sound: async (page: Page) => {
    await page.goto("#raindrops");
    await expect(page.locator("#sound")).toHaveText("PlingPlangPlong");
  },
  "3×3 move": async (page: Page) => {
    await page.goto("#tictactoe");
    await cell(page, "a1").click();
    await expect(announced(page, "Computer played")).toBeVisible();
  },
};

for (const [name, reach] of Object.entries(FIRST_ANSWERS)) {
  test(`the first ${name} needs under 700 KB`, async ({ page, host }) => {
    await reach(page);
    await page.evaluate(() => document.fonts.ready);
    const bytes = [...host.served.values()].reduce((total, size) => total + size);
    console.log(`The first ${name} took ${bytes.toLocaleString("en")} bytes.`);
    expect(bytes).toBeLessThan(FIRST_ANSWER_BYTES);
  });
}

test("the first clue needs under 16 MB", async ({ page, host }) => {
  await page.goto("#clue?clue=least (5)");
  await expect(button(page, "slate")).toBeVisible();
  const bytes = [...host.served.values()].reduce((total, size) => total + size);
  console.log(`The first clue took ${bytes.toLocaleString("en")} bytes.`);
  expect(bytes).toBeLessThan(16_000_000);
});

test("an open page starts new workers with no network", async ({ page, host }) => {
  await page.goto("#tictactoe?level2=easy&first=2");
  await expect(marks(page)).toHaveCount(1);
  host.failing = EVERYTHING;
  await field(page, "Show values").check();
  await expect(page.locator(".worth")).toHaveCount(8);
});

test("a failed download names the connection, and can be tried again", async ({ page, host }) => {
  host.failing = /computer/;
  await page.goto("#tictactoe?level2=easy&first=2");
  await expect(announced(page, "Check your connection")).toBeVisible();
  await expect(page.locator("#game-status")).toHaveText("Computer (O) to move.");
  host.failing = undefined;
  await button(page, "Try again").click();
  await expect(marks(page)).toHaveCount(1);
  await expect(button(page, "Try again")).toBeHidden();
});

test("a failed start leaves a page that says why, and does not blame the browser", async ({
  page,
  host,
}) => {
  host.failing = /\.js$/;
  await page.goto("");
  await expect(page.getByText("Three pastimes")).toBeVisible();
  await expect(page.locator("#loading")).toContainText("check your connection");
  await expect(page.getByText(/JavaScript|WebAssembly/)).toBeHidden();

  host.failing = /\.engine$/;
  await page.reload();
  for (const pastime of ["Raindrops", "Tic-tac-toe", "Anagrams"]) {
    await tab(page, pastime).click();
    await expect(page.locator(".intro:visible")).toHaveCount(1);
    await expect(announced(page, "Check your connection").first()).toBeVisible();
  }
  host.failing = undefined;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(announced(page, "these are anagrams")).toBeVisible();
});

test("large data shows its progress, and is then kept", async ({ page, host }) => {
  const release = await holdRequests(page, /english/);
  await page.goto("#rack?letters=tea");
  await expect(page.getByRole("progressbar", { name: "Fetching the word list" })).toBeVisible();
  release();
  await expect(page.locator("#shelves")).toContainText("eat");

  host.failing = /english/;
  await page.reload();
  await expect(page.locator("#shelves")).toContainText("eat");
});

test("two copies on one site each keep their data", async ({ page, host }) => {
  for (const folder of ["", "copy/", "", "copy/"]) {
    await page.goto(`${folder}#rack?letters=tea`);
    await expect(page.locator("#shelves")).toContainText("eat");
    if (folder !== "") host.failing = /english/;
  }
});

test("data that a newer version has replaced leads to that version", async ({ page, host }) => {
  await page.goto("");
  await expect(announced(page, "these are anagrams")).toBeVisible();
  host.missing = { files: /english/, status: 503 };
  await tab(page, "Rack").click();
  await expect(announced(page, "The site answered with error 503")).toBeVisible();

  host.missing.status = 404;
  host.edit = (file, text) =>
    file === "/sw.js"
      ? text.replaceAll("index-", "newer-")
      : text.replace("Three pastimes", "Newer pastimes");
  await button(page, "Try again").click();
  await expect(announced(page, "replaced by a newer version")).toBeVisible();
  host.missing = undefined;
  await button(page, "Update now").click();
  await expect(page.getByText("Newer pastimes")).toBeVisible();
  await expect(page.locator("#shelves")).toContainText("parlour");
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const isControlled = (page: Page) =>
    page.waitForFunction(() => navigator.serviceWorker.controller !== null);

  test("the app can be installed, and every pastime opens with no network", async ({
    page,
    context,
    host,
  }) => {
    await page.goto("#rack?letters=tea");
    await expect(page.locator("#shelves")).toContainText("eat");
    await isControlled(page);
    const devTools = await context.newCDPSession(page);
    const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    expect([...host.served.keys()].filter((file) => file.includes("knowledge"))).toEqual([]);

    host.failing = EVERYTHING;
    await page.reload();
    await expect(page.locator("#shelves")).toContainText("eat");
    for (const reach of Object.values(FIRST_ANSWERS)) await reach(page);
  });

  /** As if the network had come back, until that has had its effect. */
  const prompted = (page: Page, isDone: () => Promise<boolean>) =>
    expect
      .poll(() => page.evaluate(() => dispatchEvent(new Event("online"))).then(isDone))
      .toBe(true);

  test("an error page fails the install, which is then tried again", async ({ page, host }) => {
    host.missing = { files: /raindrops.*engine/, status: 200 };
    await page.goto("");
    await expect.poll(() => [...host.served.keys()].join()).toContain("error for");
    host.missing = undefined;
    await prompted(page, () => page.evaluate(() => navigator.serviceWorker.controller !== null));
    host.failing = EVERYTHING;
    await FIRST_ANSWERS.sound(page);
  });

  test("a new version waits to be asked for, and then loses nothing", async ({ page, host }) => {
    await page.goto("#tictactoe?name1=Ada&moves=b2");
    await isControlled(page);
    host.edit = (file, text) =>
      file === "/sw.js"
        ? text.replace(/(index\.html",revision:")/, "$1new")
        : text.replace("Three pastimes", "Newer pastimes");
    await prompted(page, () => button(page, "Update").isVisible());
    await expect(page.getByText("Three pastimes")).toBeVisible();
    await field(page, "Size").fill("9");

    await button(page, "Update").click();
    await expect(page.getByText("Newer pastimes")).toBeVisible();
    await expect(announced(page, "Ada played b2")).toBeVisible();
    await expect(field(page, "Size")).toHaveValue("9");
  });
});
