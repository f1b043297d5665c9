// Every test also fails on an error in the console, or a request that leaves the page's folder.

import { readFileSync } from "node:fs";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

const BLOCKED = "Service Worker registration blocked by Playwright";

export const test = base.extend<{ expectedFaults: RegExp | undefined }>({
  expectedFaults: [undefined, { option: true }],
  page: async ({ page, context, baseURL, expectedFaults }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) faults.push(message.text());
    });
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(String(baseURL)) && !url.startsWith("blob:"))
        faults.push(`request for ${url}`);
    });
    await context.addInitScript(giveWorkersTheirOwnClock);
    await use(page);
    expect(faults.filter((fault) => fault !== BLOCKED && !expectedFaults?.test(fault))).toEqual([]);
  },
});

/**
 * In a worker, each look at the clock takes a millisecond and chance always falls the same way.
 * A search then does the same work on any machine, however loaded. It runs in the browser.
 */
function giveWorkersTheirOwnClock(): void {
  const prelude = "{ let now = 0; performance.now = () => now++; Math.random = () => 0.5; }";
  window.Blob = new Proxy(Blob, {
    construct(Real, [parts = [], options]: ConstructorParameters<typeof Blob>) {
      const isScript = options?.type?.startsWith("text/javascript");
      return new Real(isScript ? [prelude, ...parts] : parts, options);
    },
  });
}

/** The control in view whose label starts with these words. */
export function field(page: Page, label: string): Locator {
  return page
    .getByLabel(new RegExp(`^\\s*${label}`))
    .and(page.locator(":is(input, select, textarea):visible"));
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function cell(page: Page, name: string): Locator {
  return page.locator(`#board [aria-label^="${name},"]`);
}

export function tab(page: Page, name: string): Locator {
  return page.getByRole("link", { name, exact: true });
}

export const marks = (page: Page) => page.locator("#board [data-mark]");
export const recent = (page: Page, text = "") => page.locator("#recent .open", { hasText: text });
export const score = (page: Page) => page.locator("#score dd");

export async function play(page: Page, moves: string): Promise<void> {
  for (const name of moves.split(" ")) await cell(page, name).click();
}

/** Keeps the requests for these files waiting, until the function that it gives is called. */
export async function holdRequests(page: Page, files: RegExp): Promise<() => void> {
  let release = (): void => undefined;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(files, (route) => held.then(() => route.continue()));
  return release;
}

/** The same for a job that the page gives its workers, which then seems to take that long. */
export async function holdJob(page: Page, name: string): Promise<() => Promise<void>> {
  const release = await page.evaluateHandle((name) => {
    const post = Reflect.get<Worker, "postMessage">(Worker.prototype, "postMessage");
    const held: (() => void)[] = [];
    Worker.prototype.postMessage = function (question: { job: string }) {
      const send = post.bind(this, question, {});
      if (question.job === name) held.push(send);
      else send();
    };
    return () => {
      Worker.prototype.postMessage = post;
      for (const send of held) send();
    };
  }, name);
  return () => release.evaluate((release) => release());
}

/** What a screen reader is told, if it has this text. */
export function announced(page: Page, text: string | RegExp): Locator {
  return page.getByRole("status").filter({ hasText: text });
}

/** Gives all that a screen reader has been told since this call, for a status that soon goes. */
export async function listen(page: Page): Promise<() => Promise<string[]>> {
  const heard = await page.evaluateHandle(() => {
    const texts: string[] = [];
    const note = () => {
      for (const status of document.querySelectorAll<HTMLElement>("[role=status]")) {
        if (status.checkVisibility()) texts.push(status.innerText);
      }
    };
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    return texts;
  });
  return () => heard.jsonValue();
}

/** Waits until no engine is at work and the fonts are in. After that, nothing moves by itself. */
export async function settled(page: Page): Promise<void> {
  await expect(page.locator("[data-busy]")).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready);
}

export function alerted(page: Page, text: string | RegExp): Locator {
  return page.getByRole("alert").filter({ hasText: text });
}

export function file(name: string, contents: string | Buffer) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(contents) };
}

/** Downloads the game, which must say all that a saved game of an earlier version did. */
export async function expectDownloadToHold(page: Page, saved: string): Promise<void> {
  const download = page.waitForEvent("download");
  await button(page, "Download game").click();
  const lines = readFileSync(await (await download).path(), "utf8").split("\n");
  const facts = saved.split(/\r?\n/).filter((line) => !line.startsWith("version"));
  expect(lines).toEqual(expect.arrayContaining(facts));
}
