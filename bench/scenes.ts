import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { CLASSIC } from "../src/games/simon/modes/classic.ts";
import { guardian } from "../src/games/simon/modes/guardian.ts";
import type { Settings } from "../src/games/simon/rules/types.ts";
import { button, keys, keysFor, visit } from "../tests/browser/drivers.ts";
import type { Caller } from "../tests/support/classroom.ts";
import { SEVENS } from "../tests/support/live-players.ts";
import { answering, keysForRow, NO_HAND, repeating, simonsTurns, type Hand } from "./hands.ts";

const BEAT = 500;
const SEED = 3;

/** Readies a page. */
export type Scene = (page: Page) => Promise<Hand>;
export type Scenes = Readonly<Record<string, Scene>>;

/** Says whether the hand had a key to press. */
async function press(page: Page, hand: Hand): Promise<boolean> {
  const key = await hand();
  if (key !== undefined) await keys(page, key);
  return key !== undefined;
}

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

/** The least that lighting one of Simon's lamps can cost. */
export const bareLamp: Scene = async (page) => {
  await page.setContent(`<style>p { height: 300px; background: green; opacity: 0; will-change: opacity }
    :checked + p { opacity: 1 }</style><input type="checkbox" autofocus><p>`);
  await sleep(1000);
  return () => Promise.resolve("Space");
};

export const home: Scene = async (page) => {
  await visit(page, "#/");
  await sleep(2500);
  return NO_HAND;
};

function questions(hash: string, warmUp: number, keysOf = keysFor): Scene {
  return async (page) => {
    await visit(page, hash);
    await keys(page, "Enter");
    await sleep(warmUp);
    return answering(page, keysOf);
  };
}

/** It starts as the series after the first `played` begins to play. */
function simon(hash: string, settings: Settings, played: number): Scene {
  return async (page) => {
    await visit(page, hash);
    await keys(page, "Enter", "Enter");
    const turns = simonsTurns(settings, SEED);
    const opening = turns.splice(0, played);
    const presses = opening.flat().length;
    const hand = repeating(page, opening);
    for (let pressed = 0; pressed < presses;) {
      if (await press(page, hand)) pressed++;
      await sleep(100);
    }
    return repeating(page, turns);
  };
}

export const CLASSICS: Scenes = {
  Simon: simon(`#/simon?seed=${SEED}`, CLASSIC, 4),
  "Flippy Bit": questions(`#/flippy-bit?seed=${SEED}`, 6000),
  MathMagician: questions(`#/mathmagician?seed=${SEED}`, 10_500),
};

/** A guest in a room of this teacher's, who is told of the room's score as the game goes on. */
function liveGame(teacher: Caller, round: object, keysOf: (question: string) => string[]): Scene {
  return async (page) => {
    const { id, code } = (await teacher("POST /live", round)).json as { id: string; code: string };
    await visit(page, `#/join?code=${code}`);
    await Promise.all([page.waitForResponse("**/seats"), button(page, "Join").click()]);
    await teacher(`POST /live/${id}/start`);
    await page.locator("[data-phase=playing] :is([data-equation], [data-target])").waitFor();
    await sleep(2000);
    return answering(page, keysOf);
  };
}

export function contests(teacher: Caller): Scenes {
  const fight = `mode=guardian&seed=${SEED}`;
  return {
    "Simon, guardian": simon(`#/simon?${fight}`, guardian.preset, 1),
    "Flippy Bit, guardian": questions(`#/flippy-bit?${fight}&world=station`, 8000, keysForRow),
    "MathMagician, guardian": questions(`#/mathmagician?${fight}&world=caves`, 5000),
    "Flippy Bit, live": liveGame(
      teacher,
      { ...SEVENS, game: "flippy-bit", options: "mode=live" },
      keysForRow,
    ),
    "MathMagician, live": liveGame(teacher, SEVENS, keysFor),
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
    const value = await measure(page, async (seconds) => {
      for (let beat = 0; beat < (seconds * 1000) / BEAT; beat++)
        await Promise.all([press(page, hand), sleep(BEAT)]);
    });
    if (await page.locator("[data-phase=ended]").count())
      throw new Error("The game ended while it was measured.");
    return value;
  } finally {
    await page.close();
  }
}
