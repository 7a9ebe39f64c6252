// Finds the first step of a path that a player does not know, by asking where an answer says most.
import { nth, upTo } from "./nth.ts";
import { NO_EVIDENCE, type Evidence } from "./attempt.ts";
import type { PathStep } from "./path.ts";

export type Probe = readonly [step: number, isRight: boolean];

export const MOST_PROBES = 15;

/** The chance of a right answer to a step that is known, and to one that is not. */
const RIGHT = { known: 0.88, unknown: 0.08 };
/** The first questions are easy ones, and no question is far past the hardest that was answered. */
const REACH = { first: 1, growth: 4, most: 14 };
/** It stops early once this much belief lies on three steps in a row. */
const SURE = 0.97;
/** Starting too low costs a minute a step, and starting too high disheartens. */
const CAUTION = 0.15;

/** For each number of steps from none to all, the belief that the player knows no more than that many. */
function beliefs(count: number, probes: readonly Probe[]): readonly number[] {
  let sum = 0;
  const running = upTo(count + 1).map((known) => {
    const chances = probes.map(([step, isRight]) => {
      const right = step < known ? RIGHT.known : RIGHT.unknown;
      return isRight ? right : 1 - right;
    });
    return (sum += chances.reduce((product, chance) => product * chance, 1));
  });
  return running.map((part) => part / sum);
}

/** The step to ask next, or undefined once that is enough. Only those that are `askable` cannot be guessed. */
export function nextProbe(askable: readonly boolean[], probes: readonly Probe[]): number | undefined {
  const atMost = beliefs(askable.length, probes);
  const isSure = atMost.some((belief, known) => belief - (atMost[known - 3] ?? 0) >= SURE);
  if ((isSure && probes.length > 0) || probes.length >= MOST_PROBES) return undefined;
  const rights = probes.filter(([, isRight]) => isRight).map(([step]) => step);
  const stride = Math.min(REACH.most, REACH.first + REACH.growth * rights.length);
  const furthest = rights.length === 0 ? 0 : Math.max(...rights) + stride;
  const steps = upTo(askable.length).filter((step) => askable[step] && step <= furthest);
  const lopsidedness = steps.map((step) => Math.abs(nth(atMost, step) - 0.5));
  return nth(steps, lopsidedness.indexOf(Math.min(...lopsidedness)));
}

export function placeAfter(count: number, probes: readonly Probe[]): number {
  return Math.min(
    count - 1,
    beliefs(count, probes).findIndex((belief) => belief >= CAUTION),
  );
}

/** A placement's misses are of things that were never taught, so it shows only the place, if it got that far. */
export function placementEvidence(step: PathStep | undefined): Evidence {
  return step ? { ...NO_EVIDENCE, steps: [{ step: step.id, kind: "placed" }] } : NO_EVIDENCE;
}
