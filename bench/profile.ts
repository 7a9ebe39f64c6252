import type { Browser } from "@playwright/test";
import { rounded, type Figures } from "./figures.ts";
import { inScene, PLAYING } from "./scenes.ts";
import { traced, type Trace, type TraceEvent } from "./trace.ts";

const SECONDS = 6;

const KINDS: Readonly<Record<string, RegExp>> = {
  script: /^(FunctionCall|RunMicrotasks|TimerFire|V8|M..orGC)/,
  events: /^(EventDispatch|HitTest)/,
  style: /^UpdateLayoutTree/,
  layout: /^Layout/,
  painting: /^(PrePaint|Paint|Layerize|Commit)/,
  "browser's own": /./,
};

/** Processor time by kind, with each event counted without those inside it. */
function selfTimes({ main }: Trace): ReadonlyMap<string, number> {
  const times = new Map(Object.keys(KINDS).map((kind) => [kind, 0]));
  const add = ({ name }: TraceEvent, time: number): void => {
    const [kind = ""] = Object.entries(KINDS).find(([, names]) => names.test(name)) ?? [];
    times.set(kind, (times.get(kind) ?? 0) + time);
  };
  let open: TraceEvent[] = [];
  for (const event of main) {
    open = open.filter(({ ts, dur = 0 }) => ts + dur > event.ts);
    const outer = open.at(-1);
    if (outer) add(outer, -(event.tdur ?? 0));
    add(event, event.tdur ?? 0);
    open.push(event);
  }
  return times;
}

/** Where the main thread's time in play goes, in percent. */
export async function profile(browser: Browser, baseURL: string): Promise<Figures> {
  const figures: Figures = {};
  for (const [name, scene] of Object.entries(PLAYING)) {
    const seen = await inScene(browser, baseURL, scene, (page, play) =>
      traced(browser, page, () => play(SECONDS)),
    );
    const times = [...selfTimes(seen)];
    const all = times.reduce((sum, [, time]) => sum + time, 0);
    figures[name] = {
      ...Object.fromEntries(times.map(([kind, time]) => [`${kind} %`, Math.round((100 * time) / all)])),
      "frames a second": rounded(seen.main.filter((event) => event.name === "PrePaint").length / SECONDS),
    };
  }
  return figures;
}
