import type { Browser } from "@playwright/test";
import { percentile, rounded, type Figures } from "./figures.ts";
import { inScene, PLAYING, type Scene } from "./scenes.ts";
import { traced, type Trace } from "./trace.ts";

const SECONDS = 30;
const FRAME = 1000 / 60;

/** For each key, the milliseconds from its event to the end of the first painting after it. */
function delays({ main }: Trace): readonly number[] {
  return main
    .filter(({ name, args }) => name === "EventDispatch" && args.data?.type === "keydown")
    .flatMap((key) => {
      const paint = main.find(({ name, ts }) => name === "Paint" && ts > key.ts);
      return paint ? (paint.ts + (paint.dur ?? 0) - key.ts) / 1000 : [];
    });
}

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
        keys: delays(seen).length,
        "key to paint, 95%, in frames": rounded(percentile(delays(seen), 95) / FRAME),
        "longest task, ms": rounded(longestTask(seen)),
        "dropped frames": `${dropped} of ${dropped + shown}`,
      };
    }
  return figures;
}
