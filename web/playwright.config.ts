import { defineConfig } from "@playwright/test";

const PORT = 4179;
/** The page is tested away from the root, since it must work from any folder. */
const FOLDER = "/some/folder/";
const baseURL = `http://127.0.0.1:${PORT}${FOLDER}`;

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  workers: 2,
  // No test measures time, so these only bound a failure on a loaded machine.
  timeout: 300_000,
  expect: { timeout: 90_000 },
  reporter: "list",
  use: {
    baseURL,
    // Storing the whole app is slow, so only the tests of the service worker allow it.
    serviceWorkers: "block",
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] },
  },
  projects: [
    { name: "chromium", testIgnore: "webdriver/**" },
    { name: "webdriver", testMatch: "webdriver/*.spec.ts" },
  ],
  webServer: {
    command: `npm run preview -- --port ${PORT} --strictPort --base ${FOLDER}`,
    url: baseURL,
  },
});
