import type { Browser } from "@playwright/test";
import { median, rounded, type Figures } from "./figures.ts";
import { bareTwin, emptyLoop, handsOff, idle, inScene, PLAYING, type Scene } from "./scenes.ts";

const ROUNDS = 3;
const SECONDS = 6;

const SCENES: readonly (readonly [name: string, scene: Scene, target?: number])[] = [
  ["Empty frame loop", emptyLoop],
  ["Home, idle", idle("#/")],
  ["Simon, idle", idle("#/simon", "Enter")],
  ["Simon, hands off", handsOff(PLAYING.Simon), 0.5],
  ["Simon, in play", PLAYING.Simon, 1],
  ["Flippy Bit, idle", idle("#/flippy-bit", "Escape")],
  ["Flippy Bit, hands off", handsOff(PLAYING["Flippy Bit"]), 0.5],
  ["Flippy Bit, in play", PLAYING["Flippy Bit"], 1],
  ["MathMagician, idle", idle("#/mathmagician")],
  ["MathMagician, hands off", handsOff(PLAYING.MathMagician), 0.5],
  ["MathMagician, in play", PLAYING.MathMagician, 1],
  ["A bare page, typed in", bareTwin],
];

/** Milliseconds of main-thread processor time in each second. */
function measure(browser: Browser, baseURL: string, scene: Scene): Promise<number> {
  return inScene(browser, baseURL, scene, async (page, play) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const busy = async (): Promise<number> =>
      (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
        ?.value ?? NaN;
    const [before, began] = [await busy(), performance.now()];
    await play(SECONDS);
    return (1_000_000 * ((await busy()) - before)) / (performance.now() - began);
  });
}

/** Each scene against a blank page that only asks for animation frames. */
export async function mainThread(browser: Browser, baseURL: string): Promise<Figures> {
  const costs = SCENES.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, [, scene]] of SCENES.entries())
      costs[index]?.push(await measure(browser, baseURL, scene));
  const medians = costs.map(median);
  return Object.fromEntries(
    SCENES.map(([name, , target], index) => {
      const [floor = NaN, cost = NaN] = [medians[0], medians[index]];
      return [name, { "ms/s": rounded(cost), ratio: rounded(cost / floor), target: target ?? "" }];
    }),
  );
}
