// Every test also fails on an error in the console, or a request that leaves the page's folder.

import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const test = base.extend({
  page: async ({ page, context, baseURL }, use) => {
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
    await use(page);
    expect(faults).toEqual([]);
  },
});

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

/** What a screen reader is told, if it has this text. */
export function announced(page: Page, text: string | RegExp): Locator {
  return page.getByRole("status").filter({ hasText: text });
}

export function alerted(page: Page, text: string | RegExp): Locator {
  return page.getByRole("alert").filter({ hasText: text });
}

export function file(name: string, contents: string | Buffer) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(contents) };
}
