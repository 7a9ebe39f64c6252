import { startWaapiAnimation } from "motion";
import { useLayoutEffect, useRef, type RefObject } from "react";
import type { Millis } from "../../../core/rules.ts";
import { playTime, type Clock } from "../loop/clock.ts";
import { startAtOnce, startEffectsAtOnce } from "./starting.ts";

export interface Fall {
  readonly clock: Clock;
  /** Top to bottom, in pixels. */
  readonly height: number;
  readonly landsAt: Millis;
  /** Top to bottom, at the present speed. */
  readonly duration: number;
  /** Where it has stopped, from 0 at the top to 1 at the bottom, if it has. */
  readonly restsAt: number | undefined;
}

/**
 * Declares a fall once and leaves it to the compositor. It is declared again only on a pause, a resize or a
 * change of speed, always from the clock, so the picture cannot drift from the rules.
 */
export function useFall({
  clock,
  height,
  landsAt,
  duration,
  restsAt,
}: Fall): RefObject<HTMLDivElement | null> {
  const scope = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = scope.current;
    if (!element) return undefined;
    const place = (depth: number): string => `translateY(${depth * height}px)`;
    const left = Math.max(0, landsAt - playTime(clock, performance.now()));
    const from = place(restsAt ?? 1 - left / duration);
    element.style.setProperty("transform", from);
    if (restsAt !== undefined) startEffectsAtOnce();
    if (restsAt !== undefined || clock.rate === 0) return undefined;
    const fall = startWaapiAnimation(element, "transform", [from, place(1)], {
      duration: left / clock.rate,
      ease: "linear",
    });
    startAtOnce(fall);
    // An animation left on a removed element would keep the main thread drawing frames.
    return () => fall.cancel();
  }, [clock, height, landsAt, duration, restsAt]);
  return scope;
}
