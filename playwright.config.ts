import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.ts";

export default defineConfig<object, { kind: string }>({
  projects: [
    { name: "browser", testDir: "tests/browser", grepInvert: /@slow/ },
    { name: "slow", testDir: "tests/browser", grep: /@slow/ },
    { name: "engines", testDir: "tests/engines" },
    { name: "sqlite", testDir: "tests/server", use: { kind: "sqlite" } },
    { name: "postgres", testDir: "tests/server", use: { kind: "postgres" } },
    { name: "long", testDir: "tests/long", timeout: 900_000 },
    { name: "install", testDir: "tests/install", timeout: 600_000 },
  ],
  globalSetup: "./tests/browser/serve.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  // A countdown on the real clock takes three seconds of it, and a busy machine may take as many again.
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    baseURL: process.env.ARCADE_URL,
    launchOptions: launchOptions("tests"),
    // Small, since drawing is most of the time that the tests take.
    viewport: { width: 720, height: 520 },
    // Copying the site for offline use would slow every test; those about it allow it again.
    serviceWorkers: "block",
    actionTimeout: 10_000,
  },
});
