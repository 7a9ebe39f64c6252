import type { Browser, Page } from "@playwright/test";

/** One of Chromium's trace events. Times are in microseconds; `tdur` counts only the processor's. */
export interface TraceEvent {
  readonly name: string;
  readonly ph: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args: {
    readonly name?: string;
    readonly data?: {
      readonly type?: string;
      readonly timeStamp?: number;
      readonly commitFinishTime?: number;
    };
    readonly frame_reporter?: { readonly state: string };
  };
}

export interface Trace {
  /** What the page's main thread did, outer events before those inside them. */
  readonly main: readonly TraceEvent[];
  /** For each key that changed the picture, the milliseconds from its press until that picture was handed to the screen. */
  readonly delays: readonly number[];
  /** What became of each frame that the page's compositor began. */
  readonly frames: readonly string[];
}

const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline", "benchmark"];

export async function traced(browser: Browser, page: Page, work: () => Promise<void>): Promise<Trace> {
  await browser.startTracing(page, { categories: CATEGORIES });
  await work();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const { pid, tid } = traceEvents.find(({ args }) => args.data?.type === "keydown") ?? {};
  const own = traceEvents.filter((event) => event.pid === pid);
  return {
    main: own
      .filter((event) => event.tid === tid && event.ph === "X")
      .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0)),
    delays: own.flatMap(({ name, args: { data } }) =>
      name === "EventTiming" && data?.type === "keydown" && data.commitFinishTime
        ? data.commitFinishTime - (data.timeStamp ?? NaN)
        : [],
    ),
    frames: own.flatMap(
      ({ name, args }) => (name === "PipelineReporter" && args.frame_reporter?.state) || [],
    ),
  };
}
