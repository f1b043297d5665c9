// The main flows in Firefox and WebKitGTK. Their drivers must be on PATH.

import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Host } from "../host";
import { Browser, type Driver } from "./browser";

const DRIVERS: Record<string, Driver> = {
  Firefox: {
    command: "geckodriver",
    port: 4181,
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKitGTK: { command: "WebKitWebDriver", port: 4182, capabilities: {} },
};

const cell = (name: string) => `#board [aria-label^="${name},"]`;

for (const [name, driver] of Object.entries(DRIVERS)) {
  test.describe(`in ${name}`, () => {
    const host = new Host();
    let browser: Browser;
    const open = (fragment: string) => browser.go(host.address + fragment);

    test.beforeAll(async () => {
      await host.start();
      browser = new Browser(driver);
      await browser.start();
    });
    test.afterAll(async () => {
      host.stop();
      await browser.stop();
    });

    test("words are checked, found and kept, and a clue is solved", async () => {
      await open("");
      await browser.sees("these are anagrams");
      await browser.type("[name=second]", "s");
      await browser.sees("in the second: s");
      await open("#find?phrase=dormitory");
      await browser.click("[aria-label='Keep all of dirty room']");
      await browser.sees("Copy the anagram");
      await open("#clue");
      await browser.click("#clue-example");
      await browser.sees("astronomer");
      await browser.type("#squares input", "as");
      await expect.poll(() => browser.evaluate("location.hash")).toContain("pattern=as%3F");
    });

    test("a clue gives a hint and then its parse, and a Wordle is narrowed", async () => {
      await open("#clue?clue=");
      await browser.type("#clue", "Fruit found inside simple monastery meals (5)");
      await browser.sees("Give me a hint");
      await browser.click("#give-hint");
      await browser.sees("hidden");
      await browser.click("#show-answers");
      await browser.sees("lemon");
      await open("#wordle?guesses=crane=gg.y.");
      await browser.type("#guess", "wimpy");
      await browser.click("#add-guess");
      await browser.click("[aria-label='w, grey']");
      await browser.sees("1 word.");
      await browser.sees("crown");
    });

    test("an own list is kept over a reload", async () => {
      const path = test.info().outputPath("mine.txt");
      writeFileSync(path, "zorb\n");
      await open("#rack?letters=bzor");
      await browser.type("#list-file", path);
      await browser.sees("zorb");
      await browser.reopen();
      await browser.sees("zorb");
    });

    test("a number is factored, and Back keeps its last digit", async () => {
      await open("#raindrops?number=2^67-");
      await browser.type("[name=number]", "1");
      await browser.click("header [href='#tictactoe']");
      await browser.back();
      await browser.sees("193707721 × 761838257287");
      await open("#raindrops?number=M127");
      await browser.sees("prime, by the Lucas–Lehmer test");
    });

    test("a game is played and reviewed, and outlasts a link", async () => {
      await open("#tictactoe?name1=Ada&level2=best");
      await browser.click(cell("a1"));
      await browser.sees("Computer played b2.");
      await browser.click("#review");
      await browser.sees("No move threw away");
      await open("#tictactoe?renju=on&level2=best&moves=h8");
      await browser.sees("Computer played");
      await browser.click("#recent .open");
      await browser.sees("Computer played b2. Ada (X) to move.");
    });

    test("a move is tried from a review, and a problem is set up and solved", async () => {
      await open("#tictactoe?size=15&name1=Cy&name2=Di&moves=h8,a1,i8,a3,j8,a5,k8,a7,l8");
      await browser.sees("Cy wins!");
      await browser.click("#review");
      await browser.sees("Move ");
      await browser.click("#review-earlier");
      await browser.click(cell("g8"));
      await browser.sees("A variation");
      await browser.click("#set-up");
      for (const name of ["g8", "h8"]) {
        await browser.click(cell(name));
        await expect
          .poll(() => browser.evaluate(`document.querySelector('${cell(name)}').ariaLabel`))
          .toContain("empty");
      }
      await browser.click("#finish-set-up");
      await browser.sees("Cy (X) to move.");
      await browser.click("#forced-win");
      await browser.sees("X wins by fours");
    });

    test("it opens with no network", async () => {
      await open("#raindrops?number=28");
      await expect.poll(() => browser.evaluate("!!navigator.serviceWorker.controller")).toBe(true);
      host.failing = /./;
      await browser.reopen();
      await browser.sees("28 = 2 × 2 × 7 → Plong");
    });
  });
}
