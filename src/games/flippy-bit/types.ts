import type { Millis } from "../../core/rules.ts";

export const COLUMNS = 5;

export interface Ramp {
  /** The wait for the first speed-up. Each later wait is `shrink` shorter, down to `shortestGap`. */
  readonly firstGap: Millis;
  readonly shrink: Millis;
  readonly shortestGap: Millis;
  /** What each speed-up adds, in percent of the base speed. */
  readonly step: number;
}

export interface Settings {
  /** Whether the row is compared at every moment, or only as the target reaches the line. */
  readonly check: "always" | "line";
  /** Top to line at the base speed. */
  readonly fall: Millis;
  readonly shortestSpawnGap: Millis;
  readonly longestSpawnGap: Millis;
  readonly ramp: Ramp;
}

/** How far the whole sky has fallen. Targets ride on it together, so none can overtake another. */
export interface Descent {
  readonly level: number;
  /** In percent of the base speed. */
  readonly speed: number;
  readonly since: Millis;
  /** The distance covered by `since`, in units of speed × milliseconds. */
  readonly covered: number;
  /** How long this level lasts. */
  readonly gap: Millis;
}

export interface Target {
  readonly id: number;
  readonly value: number;
  readonly column: number;
  /** The distance that the sky had fallen when this target appeared. */
  readonly origin: number;
}

export interface Hit extends Target {
  readonly at: Millis;
  /** How far down it was, from 0 at the top to 1 at the line. */
  readonly depth: number;
}

export type Phase =
  | { readonly kind: "countdown"; readonly count: number; readonly until: Millis }
  | { readonly kind: "playing" }
  | { readonly kind: "ended"; readonly missed: Target; readonly at: Millis };

export interface State {
  readonly settings: Settings;
  readonly seed: number;
  readonly phase: Phase;
  readonly row: number;
  /** Unresolved, lowest first. */
  readonly targets: readonly Target[];
  /** Resolved a moment ago, and still bursting. */
  readonly hits: readonly Hit[];
  /** The latest few targets, resolved or not, which the next one must differ from. */
  readonly recent: readonly Target[];
  readonly spawnAt: Millis;
  readonly descent: Descent;
  readonly score: number;
  /** Flips that brought the row nearer to the lowest target, and flips that took it further away. */
  readonly goodFlips: number;
  readonly badFlips: number;
}

export type Move =
  /** Bit 0 is the high bit, on the left. */
  { readonly kind: "flip"; readonly bit: number } | { readonly kind: "clear" };

export type Event =
  | { readonly kind: "count"; readonly count: number }
  | { readonly kind: "go" }
  | { readonly kind: "flipped"; readonly bit: number; readonly on: boolean }
  | { readonly kind: "cleared" }
  | { readonly kind: "hit"; readonly value: number; readonly score: number }
  | { readonly kind: "speedUp"; readonly level: number }
  | { readonly kind: "mistake"; readonly value: number; readonly row: number };

export interface FlippyBit {
  readonly settings: Settings;
  readonly state: State;
  readonly move: Move;
  readonly event: Event;
}
