import type { TraceEvent } from "./trace.ts";

const OTHER = "browser's own";
const KINDS: Readonly<Record<string, RegExp>> = {
  script: /^(FunctionCall|RunMicrotasks|TimerFire|M..orGC)$/,
  events: /^(EventDispatch|HitTest)$/,
  style: /^UpdateLayoutTree$/,
  layout: /^Layout$/,
  painting: /^(PrePaint|Paint|Layerize|Commit)$/,
};

/** Time by kind. An event of no kind counts for the one around it. */
export function selfTimes(events: readonly TraceEvent[], clock: "dur" | "tdur"): ReadonlyMap<string, number> {
  const times = new Map([...Object.keys(KINDS), OTHER].map((kind) => [kind, 0]));
  const add = (kind: string, time: number): unknown => times.set(kind, (times.get(kind) ?? 0) + time);
  let open: { readonly end: number; readonly kind: string }[] = [];
  for (const { name, ts, dur = 0, [clock]: time = 0 } of events) {
    open = open.filter(({ end }) => end > ts);
    const outer = open.at(-1)?.kind;
    const kind = Object.keys(KINDS).find((one) => KINDS[one]?.test(name)) ?? outer ?? OTHER;
    if (outer) add(outer, -time);
    add(kind, time);
    open.push({ end: ts + dur, kind });
  }
  return times;
}
