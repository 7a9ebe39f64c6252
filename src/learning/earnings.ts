// What play has earned. Like the rest of a learner, it is only ever a fold over their runs.
import type { Day } from "../core/daily.ts";
import type { Millis } from "../core/rules.ts";

export interface DayOfPlay {
  /** Real play, which fills the goal. */
  played: Millis;
  /** The part of it that earned sparks. */
  worth: Millis;
  /** Other play, which had too few right answers. */
  uncounted?: Millis;
  /** It stays met if the goal is raised later. */
  isGoalMet: boolean;
}

export interface Earnings {
  readonly days: Record<Day, DayOfPlay>;
  /** The day on which each badge was won, and each times table learnt. */
  readonly feats: Record<string, Day>;
  /** The day on which each fact was learnt. */
  readonly learnt: Record<string, Day>;
  readonly games: string[];
  /** By step, how often it has been played since it last had something to teach. */
  readonly repeats: Record<string, number>;
  /** By board, the runs without a mistake on the latest day of play. */
  flawless: { readonly day: Day; readonly counts: Record<string, number> };
  /** What the latest run brought. */
  latest?: {
    readonly run: string;
    /** It won a world for the first time. */
    readonly addsRoom: boolean;
    /** It asked little that was not long known. */
    readonly wasEasy: boolean;
    /** So few answers were right that a minute or more of it did not count. */
    readonly wasHard: boolean;
    readonly sparks: number;
    readonly feats: readonly string[];
  };
}

export function noEarnings(): Earnings {
  return { days: {}, feats: {}, learnt: {}, games: [], repeats: {}, flawless: { day: 0, counts: {} } };
}

const A_SPARK: Millis = 6000;

export function sparksOn(day: DayOfPlay | undefined): number {
  return Math.round((day?.worth ?? 0) / A_SPARK);
}

/** Spent or not. */
export function sparksEarned({ days }: Earnings): number {
  return Object.values(days).reduce((sum, day) => sum + sparksOn(day), 0);
}
