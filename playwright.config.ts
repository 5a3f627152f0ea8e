import { defineConfig } from "@playwright/test";
import { launchOptions } from "./src/cli/chromium.ts";

// docs/commands.md explains the variables and the tags.
const hasOfficialData = Boolean(process.env.JUDGECALL_TEST_FULL);

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  globalSetup: "./tests/browser/serve-site.ts",
  grepInvert: hasOfficialData ? /@nodata\b/ : /@data\b/,
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: process.env.GITHUB_ACTIONS ? [["list"], ["github"]] : "list",
  use: {
    baseURL: process.env.JUDGECALL_TEST_URL,
    launchOptions: launchOptions(),
    screenshot: "only-on-failure",
    // A test can't intercept what a service worker fetches. The tests of working offline allow workers again.
    serviceWorkers: "block",
  },
});
