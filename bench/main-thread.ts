import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { falling, keys, keysFor, visit } from "../tests/browser/drivers.ts";
import { median, rounded, type Figures } from "./figures.ts";

const ROUNDS = 3;
const BEATS = 12;
const BEAT = 500;

interface Scene {
  readonly budget: number;
  /** Readies the page, and gives the keys to press, one on each beat. */
  readonly prepare: (page: Page) => Promise<readonly string[]>;
}

function game(hash: string, warmUp: number, budget: number, plays: boolean): Scene {
  const prepare = async (page: Page): Promise<readonly string[]> => {
    await visit(page, hash);
    await keys(page, "Enter");
    await sleep(warmUp);
    return plays ? (await falling(page)).flatMap(keysFor) : [];
  };
  return { budget, prepare };
}

const SCENES: Readonly<Record<string, Scene>> = {
  "Flippy Bit, hands off": game("#/flippy-bit?seed=3", 7000, 0.75, false),
  "Flippy Bit, two keys a second": game("#/flippy-bit?seed=3", 8500, 1.5, true),
  "MathMagician, hands off": game("#/mathmagician?seed=3", 10_500, 0.75, false),
  "MathMagician, two keys a second": game("#/mathmagician?seed=3", 10_500, 2, true),
};

async function emptyLoop(page: Page): Promise<readonly string[]> {
  await page.evaluate("(function frame() { requestAnimationFrame(frame); })()");
  return [];
}

/** Milliseconds of main-thread processor time in each second. */
async function measure(browser: Browser, baseURL: string, prepare: Scene["prepare"]): Promise<number> {
  const page = await browser.newPage({ baseURL, viewport: { width: 1280, height: 800 } });
  const presses = await prepare(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async (): Promise<number> =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
      ?.value ?? NaN;

  const [before, began] = [await busy(), performance.now()];
  for (let beat = 0; beat < BEATS; beat++)
    await Promise.all([keys(page, ...presses.slice(beat, beat + 1)), sleep(BEAT)]);
  const share = (1000 * ((await busy()) - before)) / (performance.now() - began);
  await page.close();
  return 1000 * share;
}

/** Each scene against a blank page that only asks for animation frames. */
export async function mainThread(browser: Browser, baseURL: string): Promise<Figures> {
  const scenes = Object.entries(SCENES).map(([name, scene]) => ({ name, ...scene, costs: [] as number[] }));
  const floors: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    floors.push(await measure(browser, baseURL, emptyLoop));
    for (const { prepare, costs } of scenes) costs.push(await measure(browser, baseURL, prepare));
  }
  const figures: Figures = { "Empty frame loop": { "ms/s": rounded(median(floors)), ratio: 1 } };
  for (const { name, budget, costs } of scenes)
    figures[name] = {
      "ms/s": rounded(median(costs)),
      ratio: rounded(median(costs) / median(floors)),
      budget,
    };
  return figures;
}
