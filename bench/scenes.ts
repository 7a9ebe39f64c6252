import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { falling, keys, keysFor, visit } from "../tests/browser/drivers.ts";

const BEAT = 500;

/** The next key that a good player would press, if any. */
export type Hand = () => Promise<string | undefined>;
/** Readies a page. */
export type Scene = (page: Page) => Promise<Hand>;

const NO_HAND: Hand = () => Promise.resolve(undefined);

export const emptyLoop: Scene = async (page) => {
  await page.evaluate("(function frame() { requestAnimationFrame(frame); })()");
  return NO_HAND;
};

/** The least that typing at falling boxes can cost: no script, art, score or sound. */
export const bareTwin: Scene = async (page) => {
  const boxes = `<p style="animation: fall 30s linear">7 + 8</p>`.repeat(6);
  await page.setContent(`<style>@keyframes fall { to { transform: translateY(600px) } }</style>
    ${boxes}<input autofocus style="caret-animation: manual">`);
  await sleep(1000);
  return () => Promise.resolve("7");
};

export function idle(hash: string, ...presses: readonly string[]): Scene {
  return async (page) => {
    await visit(page, hash);
    await keys(page, ...presses);
    await sleep(2500);
    return NO_HAND;
  };
}

/** It reads the field once, unless it runs out of answers, since reading costs main-thread time too. */
function fallingGame(hash: string, warmUp: number): Scene {
  return async (page) => {
    await visit(page, hash);
    await keys(page, "Enter");
    await sleep(warmUp);
    const read = async (): Promise<string[]> => (await falling(page)).flatMap(keysFor);
    let presses = await read();
    return async () => (presses = presses.length > 0 ? presses : await read()).shift();
  };
}

const PAD_KEYS: Readonly<Record<string, string>> = { Green: "1", Red: "2", Yellow: "3", Blue: "4" };

/** It plays by ear, and rests while a series is shown. */
const simon: Scene = async (page) => {
  await visit(page, "#/simon?seed=3");
  await keys(page, "Enter", "Enter");
  const series: string[] = [];
  let presses: string[] = [];
  return async () => {
    if (presses.length === 0) {
      const said = await page.evaluate(() => document.querySelector("[role=log]")?.textContent ?? "");
      const newest = /(\w+)\.Your turn\.$/.exec(said)?.[1];
      if (newest) series.push(PAD_KEYS[newest] ?? "");
      presses = newest ? [...series] : [];
    }
    return presses.shift();
  };
};

export const PLAYING = {
  Simon: simon,
  "Flippy Bit": fallingGame("#/flippy-bit?seed=3", 8500),
  MathMagician: fallingGame("#/mathmagician?seed=3", 10_500),
} as const;

export function handsOff(scene: Scene): Scene {
  return async (page) => {
    await scene(page);
    return NO_HAND;
  };
}

export async function inScene<Value>(
  browser: Browser,
  baseURL: string,
  scene: Scene,
  measure: (page: Page, play: (seconds: number) => Promise<void>) => Promise<Value>,
): Promise<Value> {
  const page = await browser.newPage({ baseURL, viewport: { width: 1280, height: 800 } });
  try {
    const hand = await scene(page);
    const press = async (): Promise<void> => keys(page, ...[await hand()].filter((key) => key !== undefined));
    return await measure(page, async (seconds) => {
      for (let beat = 0; beat < (seconds * 1000) / BEAT; beat++) await Promise.all([press(), sleep(BEAT)]);
    });
  } finally {
    await page.close();
  }
}
