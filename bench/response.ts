import type { Browser } from "@playwright/test";
import { percentile, rounded, type Figures } from "./figures.ts";
import { inScene, PLAYING, type Scene } from "./scenes.ts";
import { traced, type Trace } from "./trace.ts";

const SECONDS = 30;
const FRAME = 1000 / 60;

function longestTask({ main }: Trace): number {
  return Math.max(...main.map(({ dur = 0 }) => dur / 1000));
}

function trace(browser: Browser, baseURL: string, scene: Scene, slowdown: number): Promise<Trace> {
  return inScene(browser, baseURL, scene, async (page, play) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    return traced(browser, page, () => play(SECONDS));
  });
}

/** How soon a key shows, and how smoothly things fall, at full speed and with the processor slowed six times. */
export async function response(browser: Browser, baseURL: string): Promise<Figures> {
  const figures: Figures = {};
  for (const [name, scene] of Object.entries(PLAYING))
    for (const slowdown of [1, 6]) {
      const seen = await trace(browser, baseURL, scene, slowdown);
      const dropped = seen.frames.filter((state) => state === "STATE_DROPPED").length;
      const shown = seen.frames.filter((state) => state.startsWith("STATE_PRESENTED")).length;
      figures[slowdown === 1 ? name : `${name}, slowed ${slowdown}×`] = {
        keys: seen.delays.length,
        "key to picture, 95%, in frames": rounded(percentile(seen.delays, 95) / FRAME),
        "longest task, ms": rounded(longestTask(seen)),
        "dropped frames": `${dropped} of ${dropped + shown}`,
      };
    }
  return figures;
}
