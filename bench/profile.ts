import type { Browser } from "@playwright/test";
import { withClassServer } from "./class-server.ts";
import { rounded, type Figures } from "./figures.ts";
import { CLASSICS, contests, inScene, type Scene } from "./scenes.ts";
import { traced, type Trace } from "./trace.ts";

const SECONDS = 6;

const OTHER = "browser's own";
const KINDS: Readonly<Record<string, RegExp>> = {
  script: /^(FunctionCall|RunMicrotasks|TimerFire|M..orGC)$/,
  events: /^(EventDispatch|HitTest)$/,
  style: /^UpdateLayoutTree$/,
  layout: /^Layout$/,
  painting: /^(PrePaint|Paint|Layerize|Commit)$/,
};

/** Processor time by kind. An event of no kind counts for the one around it. */
function selfTimes({ main }: Trace): ReadonlyMap<string, number> {
  const times = new Map([...Object.keys(KINDS), OTHER].map((kind) => [kind, 0]));
  const add = (kind: string, time: number): unknown => times.set(kind, (times.get(kind) ?? 0) + time);
  let open: { readonly end: number; readonly kind: string }[] = [];
  for (const { name, ts, dur = 0, tdur = 0 } of main) {
    open = open.filter(({ end }) => end > ts);
    const outer = open.at(-1)?.kind;
    const kind = Object.keys(KINDS).find((one) => KINDS[one]?.test(name)) ?? outer ?? OTHER;
    if (outer) add(outer, -tdur);
    add(kind, tdur);
    open.push({ end: ts + dur, kind });
  }
  return times;
}

async function profileOf(browser: Browser, url: string, scene: Scene): Promise<Figures[string]> {
  const seen = await inScene(browser, url, scene, (page, play) => traced(browser, page, () => play(SECONDS)));
  const times = [...selfTimes(seen)];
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
