import type { Page } from "@playwright/test";
import { announced, button, expect, field, file, test } from "./page";

const DIC = file("fr.dic", "2\nchien/S\nniche\n");
const AFF = file("fr.aff", "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n");

const chooser = (page: Page) => field(page, "Use your own word list");
const shelved = (page: Page) => page.locator("#shelves button");

test("a list says how it was read, and is kept over a reload until it is let go", async ({
  page,
}) => {
  await page.goto("#rack?letters=zorbe&sort=common");
  await chooser(page).setInputFiles(file("mine.csv", "rank,word\n2,zorb\n1,broz\n"));
  await expect(shelved(page)).toHaveText(["broz", "zorb"]);
  await page.reload();
  await expect(announced(page, "mine.csv: 2 entries")).toBeVisible();
  await page.getByText("How the file is read").click();
  await expect(page.locator("#list-report")).toContainText(/table.*rank/s);
  await expect(shelved(page)).toHaveText(["broz", "zorb"]);

  await button(page, "Use the built-in list").click();
  await expect(button(page, "zero")).toBeVisible();
  await page.reload();
  await expect(button(page, "zero")).toBeVisible();
});

test("a .dic takes its .aff, with it or after it", async ({ page }) => {
  await page.goto("#rack?letters=chiens&lang=fr");
  await chooser(page).setInputFiles([AFF, DIC]);
  await expect(shelved(page)).toHaveText(["chiens", "chien", "niche"]);
  await button(page, "Use the built-in list").click();
  await chooser(page).setInputFiles(DIC);
  await expect(shelved(page)).toHaveText(["chien", "niche"]);
  await chooser(page).setInputFiles(AFF);
  await expect(shelved(page)).toHaveText(["chiens", "chien", "niche"]);
});

test("a refused file leaves the good list in place", async ({ page }) => {
  await page.goto("#rack?letters=zorb");
  await chooser(page).setInputFiles(file("good.txt", "zorb\n"));
  await expect(shelved(page)).toHaveText(["zorb"]);
  await chooser(page).setInputFiles("public/icon-192.png");
  await expect(announced(page, /icon-192.png.*cannot be used/)).toBeVisible();
  await field(page, "Letters").fill("zorbs");
  await expect(shelved(page)).toHaveText(["zorb"]);
  await page.reload();
  await expect(announced(page, "good.txt: 1 entry")).toBeVisible();
});

test("a column can be named by hand", async ({ page }) => {
  await page.goto("#rack?letters=chatcat");
  await chooser(page).setInputFiles(file("pairs.csv", "word,french\ncat,chat\n"));
  await expect(shelved(page)).toHaveText(["cat"]);
  await page.getByText("How the file is read").click();
  await field(page, "Word column").fill("french");
  await field(page, "Word column").blur();
  await expect(shelved(page)).toHaveText(["chat"]);
});

test("a list's own definitions are its meanings", async ({ page }) => {
  await page.goto("#rack?letters=chat&lang=fr");
  await chooser(page).setInputFiles(file("mots.csv", "word,definition\nchat,petit félin\n"));
  await button(page, "chat").click();
  await expect(page.locator("#meaning")).toContainText("petit félin");
});

test("a list's language comes back with it", async ({ page, context }) => {
  await page.goto("#rack?letters=tål");
  await chooser(page).setInputFiles(file("ord.txt", "tål\ntal\n"));
  await expect(announced(page, "ord.txt")).toBeVisible();
  await field(page, "Language").selectOption("Swedish");
  await expect(shelved(page)).toHaveText(["tål"]);

  const later = await context.newPage();
  await later.goto("#rack?letters=tal");
  await expect(shelved(later)).toHaveText(["tal"]);
  await expect(field(later, "Language")).toHaveValue("sv");
});

/** Files that version 1.1 took and stored, and that would now be refused. */
const STORED_BY_1_1 = {
  "in Windows-1252": Buffer.from("café\nface\n", "latin1"),
  "with a bad byte after its mark": Buffer.from("\xef\xbb\xbfcaf\xc3\xa9\nface\nx\xff\n", "latin1"),
  "in a script": Buffer.from('const words = ["café", "face"];\n'),
  "as an array that is not quite JSON": Buffer.from("['café', 'face',]\n"),
};

for (const [name, contents] of Object.entries(STORED_BY_1_1)) {
  test(`a list that version 1.1 stored ${name} still opens`, async ({ page }) => {
    await page.goto("#rack?letters=cafe&sort=alphabet");
    await expect(button(page, "face")).toBeVisible();
    await page.evaluate(
      async (bytes) => {
        const opening = indexedDB.open("parlour");
        await new Promise((done) => (opening.onsuccess = done));
        const writing = opening.result.transaction("files", "readwrite");
        const words = { name: "old.txt", bytes: new Uint8Array(bytes).buffer };
        const options = {
          format: "",
          wordColumn: "",
          weightColumn: "",
          rankColumn: "",
          encoding: "",
        };
        writing.objectStore("files").put({ words, affixes: undefined, options }, "own-list");
        await new Promise((done) => (writing.oncomplete = done));
      },
      [...contents],
    );
    for (let visit = 0; visit < 2; visit++) {
      await page.reload();
      await expect(announced(page, /old.txt: \d entries/)).toBeVisible();
      await expect(shelved(page)).toHaveText(["café", "face"]);
    }
  });
}
