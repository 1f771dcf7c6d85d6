import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/steps/setup.js";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/serve-site.ts",
  forbidOnly: Boolean(process.env.CI),
  retries: process.env.CI ? 1 : 0, // A test that needs its second try is listed as flaky.
  reporter: "list",
  workers: 1, // A page that trains keeps two cores busy.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: process.env.ARDOISE_URL,
    viewport: { width: 1366, height: 650 },
    locale: "en-GB",
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium() },
  },
});
