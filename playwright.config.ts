import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.ts";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/serve.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  reporter: "list",
  use: {
    baseURL: process.env.ARCADE_URL,
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 800 },
    actionTimeout: 10_000,
  },
});
