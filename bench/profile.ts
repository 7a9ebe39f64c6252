import type { Browser } from "@playwright/test";
import { withClassServer } from "./class-server.ts";
import { rounded, type Figures } from "./figures.ts";
import { CLASSICS, contests, inScene, type Scene } from "./scenes.ts";
import { selfTimes } from "./self-times.ts";
import { traced } from "./trace.ts";

const SECONDS = 6;

async function profileOf(browser: Browser, url: string, scene: Scene): Promise<Figures[string]> {
  const seen = await inScene(browser, url, scene, (page, play) => traced(browser, page, () => play(SECONDS)));
  const times = [...selfTimes(seen.main, "tdur")];
  const all = times.reduce((sum, [, time]) => sum + time, 0);
  return {
    ...Object.fromEntries(times.map(([kind, time]) => [`${kind} %`, Math.round((100 * time) / all)])),
    "frames a second": rounded(seen.main.filter((event) => event.name === "PrePaint").length / SECONDS),
  };
}

/** Where the main thread's time in play goes, in percent. */
export function profile(browser: Browser): Promise<Figures> {
  return withClassServer(async (url, teacher) => {
    const figures: Figures = {};
    for (const [name, scene] of Object.entries({ ...CLASSICS, ...contests(teacher) }))
      figures[name] = await profileOf(browser, url, scene);
    return figures;
  });
}
