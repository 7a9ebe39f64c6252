import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { CLASSIC } from "../src/games/simon/modes/classic.ts";
import { rules as simonRules } from "../src/games/simon/rules/rules.ts";
import { PADS } from "../src/games/simon/rules/types.ts";
import { button, falling, keys, keysFor, visit } from "../tests/browser/drivers.ts";
import type { Caller } from "../tests/support/classroom.ts";
import { SEVENS } from "../tests/support/live-players.ts";
import { Player } from "../tests/support/player.ts";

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
  const boxes = `<p style="animation: fall 60s linear">7 + 8</p>`.repeat(6);
  await page.setContent(`<style>@keyframes fall { to { transform: translateY(600px) } }</style>
    ${boxes}<input autofocus style="caret-animation: manual">`);
  await sleep(1000);
  return () => Promise.resolve("7");
};

export const home: Scene = async (page) => {
  await visit(page, "#/");
  await sleep(2500);
  return NO_HAND;
};

/** It reads the field once, unless it runs out of answers, since reading costs main-thread time too. */
async function answering(page: Page): Promise<Hand> {
  const read = async (): Promise<string[]> => (await falling(page)).flatMap(keysFor);
  let presses = await read();
  return async () => (presses = presses.length > 0 ? presses : await read()).shift();
}

function fallingGame(hash: string, warmUp: number): Scene {
  return async (page) => {
    await visit(page, hash);
    await keys(page, "Enter");
    await sleep(warmUp);
    return answering(page);
  };
}

/** The keys of the whole series of a seed, found by winning a game without a browser. */
function seriesOf(seed: number): readonly string[] {
  const player = new Player(simonRules, CLASSIC, seed);
  while (player.state.series.length < CLASSIC.goal)
    for (const pad of player.wait(20_000).state.series) player.play({ kind: "press", pad });
  return player.state.series.map((pad) => String(PADS.indexOf(pad) + 1));
}

/** It starts as the fifth series begins to play, and rests until it is its turn. */
const simon: Scene = async (page) => {
  await visit(page, "#/simon?seed=3");
  await keys(page, "Enter", "Enter");
  const series = seriesOf(3);
  let [round, step] = [1, 0];
  const hand: Hand = async () => {
    if (step === 0 && !(await page.evaluate(() => document.querySelector("[data-phase=listening]") !== null)))
      return undefined;
    const key = series[step++];
    if (step === round) [round, step] = [round + 1, 0];
    return key;
  };
  while (round < 5)
    await Promise.all([keys(page, ...[await hand()].filter((key) => key !== undefined)), sleep(100)]);
  return hand;
};

export const PLAYING = {
  Simon: simon,
  "Flippy Bit": fallingGame("#/flippy-bit?seed=3", 6000),
  MathMagician: fallingGame("#/mathmagician?seed=3", 10_500),
} as const;

export const guardian = fallingGame("#/mathmagician?mode=guardian&world=caves&seed=3", 5000);

/** A guest in a room of this teacher's, who is told of the room's score as the game goes on. */
export function liveGame(teacher: Caller): Scene {
  return async (page) => {
    const { id, code } = (await teacher("POST /live", SEVENS)).json as { id: string; code: string };
    await visit(page, `#/join?code=${code}`);
    await Promise.all([page.waitForResponse("**/seats"), button(page, "Join").click()]);
    await teacher(`POST /live/${id}/start`);
    await page.locator("[data-phase=playing] [data-equation]").waitFor();
    await sleep(2000);
    return answering(page);
  };
}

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
    const value = await measure(page, async (seconds) => {
      for (let beat = 0; beat < (seconds * 1000) / BEAT; beat++) await Promise.all([press(), sleep(BEAT)]);
    });
    if (await page.locator("[data-phase=ended]").count())
      throw new Error("The game ended while it was measured.");
    return value;
  } finally {
    await page.close();
  }
}
