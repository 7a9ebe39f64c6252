import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, BrowserContext, Page } from "@playwright/test";
import { launchOptions } from "../scripts/browser.ts";
import { visit } from "../tests/browser/drivers.ts";
import { storeLongHistory } from "../tests/support/long-history.ts";
import { median, rounded, type Figures } from "./figures.ts";

const ROUNDS = 15;

/** Each page is open once it shows something that only the stored runs can tell it. */
const PAGES = [
  { name: "Home", hash: "#/", shows: /(Best [1-9].*){3}/s, target: 1.2 },
  { name: "Simon", hash: "#/simon", shows: /Best20/, target: 1.2 },
  { name: "Scores", hash: "#/scores", shows: /Over time.*\d{4}.*History.*Watch/s, target: 2 },
  { name: "Progress", hash: "#/progress", shows: /has tried [1-9]/, target: 2 },
];

async function fill(page: Page, count: number): Promise<void> {
  await storeLongHistory(page, count);
  // Playing or restoring these runs would have folded them into the learner model.
  await visit(page, "#/progress");
  await page.getByText("has tried").waitFor({ timeout: 600_000 });
}

/** Milliseconds from the start of a full page load. */
async function timeToOpen(page: Page, { hash, shows }: (typeof PAGES)[number]): Promise<number> {
  await page.goto("about:blank");
  await page.goto(`./${hash}`, { waitUntil: "commit" });
  return page.evaluate(async (pattern) => {
    while (!pattern.test(document.documentElement.textContent))
      await new Promise((done) => setTimeout(done, 4));
    return performance.now();
  }, shows);
}

/** Two browser profiles on disk, with 1,000 and 10,000 full-length runs, timed turn about. */
export async function manyRuns(browser: Browser, baseURL: string): Promise<Figures> {
  const root = await mkdtemp(join(tmpdir(), "nibble-bench-"));
  const contexts: BrowserContext[] = [];
  try {
    const pages: Page[] = [];
    for (const count of [1000, 10_000]) {
      const options = { ...launchOptions(), baseURL, serviceWorkers: "block" as const };
      const context = await browser.browserType().launchPersistentContext(join(root, String(count)), options);
      contexts.push(context);
      const page = await context.newPage();
      await fill(page, count);
      pages.push(page);
    }
    const figures: Figures = {};
    for (const wanted of PAGES) {
      const times = pages.map((): number[] => []);
      for (let round = 0; round < ROUNDS; round++)
        for (const [index, page] of pages.entries()) times[index]?.push(await timeToOpen(page, wanted));
      const [few = NaN, many = NaN] = times.map(median);
      figures[wanted.name] = {
        "1,000 runs, ms": rounded(few),
        "10,000 runs, ms": rounded(many),
        ratio: rounded(many / few),
        target: wanted.target,
      };
    }
    return figures;
  } finally {
    for (const context of contexts) await context.close();
    await rm(root, { recursive: true });
  }
}
