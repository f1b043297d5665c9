// A browser that Playwright cannot drive, through the few WebDriver commands that the flows need.

import { type ChildProcess, spawn } from "node:child_process";
import { expect } from "@playwright/test";

export interface Driver {
  command: string;
  port: number;
  capabilities: object;
}

export class Browser {
  readonly #process: ChildProcess;
  #session = "";

  constructor(private readonly driver: Driver) {
    this.#process = spawn(driver.command, [`--port=${driver.port}`], { stdio: "ignore" });
  }

  async start(): Promise<void> {
    await expect(() => this.#send("GET", "/status")).toPass({ timeout: 30_000 });
    // A search for an element waits for it, as Playwright's does.
    const alwaysMatch = { ...this.driver.capabilities, timeouts: { implicit: 30_000 } };
    const reply = await this.#send("POST", "/session", { capabilities: { alwaysMatch } });
    this.#session = `/session/${(reply as { sessionId: string }).sessionId}`;
  }

  async stop(): Promise<void> {
    if (this.#session) await this.#send("DELETE", "");
    this.#process.kill();
  }

  async go(url: string): Promise<void> {
    await this.#send("POST", "/url", { url });
  }

  async back(): Promise<void> {
    await this.#send("POST", "/back", {});
  }

  /** WebDriver's own refresh is a forced one in Firefox, which goes past the service worker. */
  async reopen(): Promise<void> {
    const url = String(await this.#send("GET", "/url"));
    await this.go("about:blank");
    await this.go(url);
  }

  async click(selector: string): Promise<void> {
    await this.#send("POST", `${await this.#element(selector)}/click`, {});
  }

  /** For a file's field, the text is its path. */
  async type(selector: string, text: string): Promise<void> {
    await this.#send("POST", `${await this.#element(selector)}/value`, { text });
  }

  /** The value of an expression, once any promise in it has settled. */
  evaluate(expression: string): Promise<unknown> {
    return this.#send("POST", "/execute/sync", { script: `return ${expression}`, args: [] });
  }

  async sees(text: string): Promise<void> {
    await expect.poll(() => this.evaluate("document.body.innerText")).toContain(text);
  }

  async #element(value: string): Promise<string> {
    const found = await this.#send("POST", "/element", { using: "css selector", value });
    return `/element/${Object.values(found as object).join()}`;
  }

  async #send(method: string, path: string, body?: object): Promise<unknown> {
    const address = `http://127.0.0.1:${this.driver.port}${this.#session}${path}`;
    const headers = { "Content-Type": "application/json" };
    const reply = await fetch(address, { method, headers, body: JSON.stringify(body) });
    const { value } = (await reply.json()) as { value: unknown };
    if (!reply.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }
}
