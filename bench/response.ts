import type { Browser } from "@playwright/test";
import { median, percentile, rounded, type Figures } from "./figures.ts";
import { RELEASE } from "./release.ts";
import { bareLamp, bareTwin, inScene, CLASSICS, type Scene } from "./scenes.ts";
import { selfTimes } from "./self-times.ts";
import { traced, type Trace, type TraceEvent } from "./trace.ts";

const SECONDS = 30;
const FRAME = 1000 / 60;

const SLOWED = 6;
const LONG_TASK = 50;

/** In milliseconds, what is left of a task if its script takes no time. */
function withoutScript(main: readonly TraceEvent[], { ts: from, dur = 0 }: TraceEvent): number {
  const inside = main.filter(({ ts }) => ts >= from && ts < from + dur);
  return (dur - (selfTimes(inside, "dur").get("script") ?? 0)) / 1000;
}

function figuresOf({ main, delays, frames }: Trace): Figures[string] {
  const tasks = main.filter(({ name }) => name === "RunTask");
  const lengths = tasks.map(({ dur = 0 }) => dur / 1000);
  const dropped = frames.filter((state) => state === "STATE_DROPPED").length;
  const shown = frames.filter((state) => state.startsWith("STATE_PRESENTED")).length;
  return {
    keys: delays.length,
    "key to picture in frames, median": rounded(median(delays) / FRAME),
    "95%": rounded(percentile(delays, 95) / FRAME),
    "longest task, ms": rounded(Math.max(...lengths)),
    "without script": rounded(Math.max(...tasks.map((task) => withoutScript(main, task)))),
    [`over ${LONG_TASK} ms`]: lengths.filter((millis) => millis > LONG_TASK).length,
    "dropped frames": `${dropped} of ${dropped + shown}`,
  };
}

/** How soon a key shows, and how smoothly things fall, at full speed and with the processor slowed. */
export async function response(
  browser: Browser,
  baseURL: string,
  releaseURL: () => Promise<string>,
): Promise<Figures> {
  const measure = (url: string, scene: Scene, rate: number): Promise<Figures[string]> =>
    inScene(browser, url, scene, async (page, play) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate });
      return figuresOf(await traced(browser, page, () => play(SECONDS)));
    });
  const figures: Figures = {
    "A bare page, slowed": await measure(baseURL, bareTwin, SLOWED),
    "A bare lamp, slowed": await measure(baseURL, bareLamp, SLOWED),
  };
  for (const [name, scene] of Object.entries(CLASSICS)) {
    figures[name] = await measure(baseURL, scene, 1);
    figures[`${name}, slowed`] = await measure(baseURL, scene, SLOWED);
    figures[`${name}, slowed, ${RELEASE}`] = await measure(await releaseURL(), scene, SLOWED);
  }
  return figures;
}
