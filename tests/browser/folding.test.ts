import { writeBackups } from "../../src/files/backup.ts";
import { longHistory, storeLongHistory, VETERAN } from "../support/long-history.ts";
import { answerFirstBox, keys, visit } from "./drivers.ts";
import { expect, fileOf, go, test } from "./fixtures.ts";

const SOON = { timeout: 60_000 };
const bar = (page) => page.getByRole("progressbar", { name: "Reading your games" });

test("a long history is folded in one worker, and each page that waits says so while the games work @slow", async ({
  page,
  context,
}) => {
  await storeLongHistory(page, 600);
  // The worker waits for its script, so the fold cannot end too soon.
  const held = [];
  await context.route("**/assets/worker-*.js", (route) => void held.push(route));
  for (const hash of [
    "#/",
    "#/progress",
    "#/castle",
    "#/week",
    "#/path/bits",
    "#/path/bits?go",
    "#/flippy-bit?mode=practice",
    "#/certificate",
  ]) {
    await go(page, "#/nowhere", "Nothing here");
    await expect(bar(page)).toHaveCount(0);
    await page.evaluate((value) => (location.hash = value), hash);
    await expect(bar(page), hash).toHaveAttribute("value", "0");
  }
  await go(page, "#/mathmagician", "MathMagician");
  await keys(page, "Enter");
  await answerFirstBox(page);
  await expect(page.getByTestId("score")).toHaveText("10");

  await go(page, "#/progress", "Progress");
  expect(held).toHaveLength(1);
  await held[0].continue();
  await expect(page.locator("progress[value^='0.']")).toBeVisible(SOON);
  await context.unrouteAll();
  await page.reload();
  await expect(page.getByText("has tried")).toBeVisible(SOON);

  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  await page.reload();
  await expect(page.getByText("has tried")).toBeVisible();
  expect(workers).toEqual([]);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a large backup is read and folded by workers, or refused with its reason @slow", async ({
    page,
    context,
  }) => {
    await visit(page, "#/settings");
    await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, SOON);
    await context.setOffline(true);
    await page.addInitScript(() => {
      window.results = 0;
      window.Worker = class extends Worker {
        constructor(...input) {
          super(...input);
          this.addEventListener("message", ({ data }) => (window.results += Number("result" in data)));
        }
      };
    });
    await page.reload();
    const volumes = { muted: false, effects: 50, music: 50 };
    const text = writeBackups({
      profiles: [VETERAN],
      current: VETERAN.id,
      volumes,
      runs: longHistory(150),
    })[0].join("");
    await page.getByLabel("Restore backup").setInputFiles(fileOf(text.slice(0, -9)));
    await expect(page.getByText("cut off before its end")).toBeVisible(SOON);
    await page.getByLabel("Restore backup").setInputFiles(fileOf(text));
    await expect(page.getByText("Restored 150 games")).toBeVisible(SOON);
    expect(await page.evaluate(() => window.results)).toBe(3);
  });
});
