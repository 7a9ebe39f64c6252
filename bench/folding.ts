import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { launchOptions } from "../scripts/browser.ts";
import { writeBackups } from "../src/files/backup.ts";
import { visit } from "../tests/browser/drivers.ts";
import { longHistory, storeLongHistory, VETERAN } from "../tests/support/long-history.ts";
import { rounded, type Figures } from "./figures.ts";
import { RELEASE } from "./release.ts";

const RUNS = Number(process.env.RUNS ?? 10_000);

type Row = Figures[string];

/** From before `begin` until the page says `words`. */
async function watch(page: Page, words: RegExp, begin: () => Promise<unknown>): Promise<Row> {
  const watching = await page.evaluateHandle(() => {
    const tasks: number[] = [];
    new PerformanceObserver((list) =>
      tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
    return { tasks, from: performance.now() };
  });
  await begin();
  await page.waitForFunction((wanted) => wanted.test(document.body.textContent), words, {
    polling: 50,
    timeout: 900_000,
  });
  const { tasks, time } = await watching.evaluate(async (seen) => {
    const taken = performance.now() - seen.from;
    // The task that drew the words is reported after it.
    await new Promise((done) => setTimeout(done, 200));
    return { tasks: seen.tasks, time: taken };
  });
  return {
    runs: RUNS,
    "until it shows, ms": rounded(time),
    "longest task, ms": Math.max(0, ...tasks),
    "tasks over 50 ms": tasks.length,
    "in them, ms": tasks.reduce((sum, task) => sum + task, 0),
  };
}

async function firstProgress(page: Page): Promise<Row> {
  await storeLongHistory(page, RUNS);
  return watch(page, /has (tried|met) [1-9]/, () => page.evaluate(() => (location.hash = "#/progress")));
}

async function restore(page: Page, folder: string): Promise<Row> {
  const file = join(folder, "backup.json");
  const volumes = { muted: false, effects: 50, music: 50 };
  const backup = { profiles: [VETERAN], current: VETERAN.id, volumes, runs: longHistory(RUNS) };
  await writeFile(file, writeBackups(backup).flat());
  await visit(page, "#/settings");
  return watch(page, /Restored [1-9]/, () => page.getByLabel("Restore backup").setInputFiles(file));
}

/** The two long waits of a long history, each in a new browser profile on disk. */
export async function folding(
  browser: Browser,
  baseURL: string,
  releaseURL: () => Promise<string>,
): Promise<Figures> {
  async function inNewProfile(url: string, measure: typeof restore): Promise<Row> {
    const folder = await mkdtemp(join(tmpdir(), "nibble-bench-"));
    const options = { ...launchOptions(), baseURL: url, serviceWorkers: "block" as const };
    const context = await browser.browserType().launchPersistentContext(folder, options);
    try {
      return await measure(await context.newPage(), folder);
    } finally {
      await context.close();
      await rm(folder, { recursive: true });
    }
  }
  const figures: Figures = {};
  for (const [name, measure] of Object.entries({ "First Progress": firstProgress, Restore: restore })) {
    figures[name] = await inNewProfile(baseURL, measure);
    figures[`${name}, ${RELEASE}`] = await inNewProfile(await releaseURL(), measure);
  }
  return figures;
}
