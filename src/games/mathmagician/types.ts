import type { Exact } from "../../arithmetic/exact.ts";
import type { Question, Topic } from "../../arithmetic/questions.ts";
import type { Millis } from "../../core/rules.ts";

export const COLOURS = 6;
export const LONGEST_ANSWER = 24;

export interface Level {
  readonly topic: Topic;
  readonly length: Millis;
  /** Each lane's time from top to bottom. One speed for each lane means that no box catches another. */
  readonly lanes: readonly Millis[];
}

export interface Settings {
  readonly levels: readonly Level[];
  readonly spawnGap: Millis;
  readonly mostUnsolved: number;
  readonly points: number;
}

export interface Box {
  readonly id: number;
  readonly question: Question;
  readonly lane: number;
  /** Where it hangs in a lane wider than itself, from 0 at the left to 100 at the right. */
  readonly offset: number;
  readonly colour: number;
  readonly spawnedAt: Millis;
  readonly landsAt: Millis;
  /** A box that is done with stays for a moment, to burst or to show its answer. */
  readonly done: { readonly kind: "solved" | "missed"; readonly at: Millis } | undefined;
}

/** What became of the latest submission. */
export interface Verdict {
  readonly kind: "right" | "wrong" | "unreadable";
  readonly typed: string;
  readonly at: Millis;
}

export interface State {
  readonly settings: Settings;
  readonly seed: number;
  readonly phase: "playing" | "ended";
  /** An index into the settings' levels. */
  readonly level: number;
  readonly levelEndsAt: Millis;
  /** Oldest first. */
  readonly boxes: readonly Box[];
  readonly nextLane: number;
  readonly spawned: number;
  readonly spawnedInLevel: number;
  readonly recentAnswers: readonly Exact[];
  readonly spawnAt: Millis;
  readonly typed: string;
  readonly verdict: Verdict | undefined;
  readonly solved: number;
  readonly wrong: number;
  readonly missed: readonly Question[];
  readonly streak: number;
  readonly longestStreak: number;
}

export type Move =
  /** The answer box now holds `text`. */
  { readonly kind: "type"; readonly text: string } | { readonly kind: "submit" } | { readonly kind: "end" };

export type Event =
  | { readonly kind: "spawned"; readonly question: Question }
  | { readonly kind: "solved"; readonly question: Question; readonly streak: number }
  | { readonly kind: "mistake"; readonly typed: string }
  | { readonly kind: "unreadable" }
  | { readonly kind: "missed"; readonly question: Question }
  | { readonly kind: "levelUp"; readonly level: number }
  | { readonly kind: "gameOver" };

export interface MathMagician {
  readonly settings: Settings;
  readonly state: State;
  readonly move: Move;
  readonly event: Event;
}
