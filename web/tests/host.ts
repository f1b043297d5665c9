// A static host of the built page that a test can take down, or give a newer version.
// It has a second copy of the page in the folder `copy`.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { test as base } from "./page";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export class Host {
  /** The connection drops on a request for any of these files. */
  failing: RegExp | undefined;
  /** These files get the host's error page, with this status. */
  missing: { files: RegExp; status: number } | undefined;
  /** Changes a text file on its way out. */
  edit: ((file: string, text: string) => string) | undefined;
  /** The size of each file served. Nothing is compressed on the way, as on the plainest host. */
  readonly served = new Map<string, number>();

  readonly #server = createServer(({ url = "" }, response) => {
    const file = url.replace(/\?.*/, "").replace(/\/$/, "/index.html");
    if (this.failing?.test(file)) return void response.destroy();
    if (this.missing?.files.test(file)) {
      this.served.set(`error for ${file}`, 0);
      return void response.writeHead(this.missing.status).end("<h1>Sorry</h1>");
    }
    const type = TYPES[extname(file)];
    readFile(`dist${file.replace(/^\/copy/, "")}`).then(
      (bytes) => {
        const body = type && this.edit ? Buffer.from(this.edit(file, String(bytes))) : bytes;
        this.served.set(file, body.length);
        response.setHeader("Content-Type", type ?? "application/octet-stream");
        response.setHeader("Cache-Control", "no-store").end(body);
      },
      () => response.writeHead(404).end(),
    );
  });

  get address(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/`;
  }

  async start(): Promise<void> {
    await new Promise<void>((resolve) => this.#server.listen(0, "127.0.0.1", resolve));
  }

  stop(): void {
    this.#server.close().closeAllConnections();
  }
}

export const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  host: async ({}, use) => {
    const host = new Host();
    await host.start();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.address),
  expectedFaults: /Failed to load resource|net::ERR_|integrity|Failed to fetch/,
});
