// Times the page's modules in Chromium beside the program on one thread, doing the same jobs.

import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import type * as Computer from "#wasm/computer";
import type * as Raindrops from "#wasm/raindrops";
import type * as Words from "#wasm/words";

declare const computer: typeof Computer;
declare const raindrops: typeof Raindrops;
declare const words: typeof Words;

/** One for each run, since the module holds what it has factored. */
const SEMIPRIMES = [61n, 99n, 153n].map((step) =>
  String((3n * 10n ** 24n + 7n) * (7n * 10n ** 24n + step)),
);
const PHRASE = "william shakespeare the bard";
const MOVES = "h8,i9,j8,i8,i7,h6,g9";

/** Each does its job in the page, and returns the program's arguments and what it should print. */
const JOBS: Record<string, (input: string[]) => { args: string[]; printed?: string }> = {
  "Factor 50 digits": ([number = ""]) => {
    let found = raindrops.factor(number);
    while (found.unfactored) found = raindrops.factor(number);
    const { factors } = found;
    return { args: ["factor", number], printed: `${number}: ${factors.join(" ")}` };
  },
  "Count anagrams": ([, phrase = ""]) => ({
    args: ["anagram", "find", phrase, "--count"],
    printed: words.count({ phrase }, 60) ?? "unfinished",
  }),
  "Search as many positions": ([, , moves = ""]) => {
    const { nodes } = computer.analyse({ size: "15", moves }, moves.split(",").length, 0.5);
    const options = `--size 15 --moves ${moves} --nodes ${nodes}`;
    return { args: ["tictactoe", "analyse", ...options.split(" ")] };
  },
};

const [program = "parlour"] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage();
await page.route("**", (route) => {
  const path = new URL(route.request().url()).pathname;
  return route.fulfill(path === "/" ? { body: "" } : { path: `..${path}` });
});
await page.goto("http://127.0.0.1/");
await page.evaluate(`(async () => {
  for (const name of ["computer", "raindrops", "words"]) {
    window[name] = await import("/web/generated/" + name + ".js");
    await window[name].default({ module_or_path: "/web/generated/" + name + "_bg.wasm" });
  }
  const list = await fetch("/crates/words/data/english.bin");
  words.useBuiltIn(new Uint8Array(await list.arrayBuffer()), {});
})()`);

for (const [name, job] of Object.entries(JOBS)) {
  const results = [];
  for (const semiprime of SEMIPRIMES) {
    const start = performance.now();
    const { args, printed } = await page.evaluate(job, [semiprime, PHRASE, MOVES]);
    const middle = performance.now();
    const output = execFileSync(program, [...args, "--threads", "1"], { encoding: "utf8" });
    const [inPage, inProgram] = [middle - start, performance.now() - middle];
    if (printed !== undefined) deepStrictEqual(output.trim(), printed);
    const ratio = (inPage / inProgram).toFixed(1);
    results.push(`${inPage.toFixed(0)} ms against ${inProgram.toFixed(0)} ms (${ratio}×)`);
  }
  console.log(`${name}: ${results.join("; ")}`);
}
await browser.close();
