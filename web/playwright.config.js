import { defineConfig } from "@playwright/test";
import { launchOptions, PHONE } from "./tests/support/programs.js";

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/support/setup.js",
  workers: 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // These only end a test that hangs. The game's own timings are tested on a stopped clock.
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: PHONE,
    hasTouch: true,
    locale: "en-GB",
    timezoneId: "UTC",
    screenshot: "only-on-failure",
  },
});
