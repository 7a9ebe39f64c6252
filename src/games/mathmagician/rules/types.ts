import type { Answer } from "../../../arithmetic/answers/answer.ts";
import type { Question } from "../../../arithmetic/questions.ts";
import type { Climb, Deck, Practice } from "../../../core/deck.ts";
import type { QuestionFeed, LiveSettings } from "../../../core/live.ts";
import type { Probe } from "../../../core/placement.ts";
import type { QuestionList } from "../../../core/question-list.ts";
import type { Millis } from "../../../core/rules.ts";
import type { Slowable } from "../../../core/slow.ts";
import type { Fight, FightStyle } from "../../../core/fight.ts";

export const COLOURS = 6;

interface AnyLevel {
  readonly topic: string;
  /** Each lane's time from top to bottom. One speed for each lane means that no box catches another. */
  readonly lanes: readonly Millis[];
}

/** A level lasts for a time, or for a number of questions. */
export type Level = (AnyLevel & { readonly length: Millis }) | (AnyLevel & { readonly count: number });

/** How the tempo follows the player. All are in thousandths. */
export interface Pace {
  /** The depth at which a solved box changes nothing. */
  readonly aim: number;
  /** How much slower the game gets: for a box solved a whole fall deeper than that, for a miss, and for a new level. */
  readonly gain: number;
  readonly relief: number;
  readonly newLevel: number;
  /** The quickest tempo at which a new level starts. */
  readonly newLevelAtLeast: number;
  /** Above this depth a solved box quickens the game much more. */
  readonly stride: number;
  readonly quickest: number;
  readonly slowest: number;
}

export type Range = readonly [least: number, most: number];
export const OPERATIONS = ["add", "subtract", "multiply", "divide"] as const;

/** Differences and quotients are these sums and products, backwards. */
export interface Sprint {
  readonly operations: readonly (typeof OPERATIONS)[number][];
  readonly add: readonly [Range, Range];
  readonly multiply: readonly [Range, Range];
}

interface Guardian {
  readonly style: FightStyle;
  readonly steps: readonly string[];
}

/** As a replay stores them. The rules read them once, into `ResolvedSettings`. */
export interface Settings extends Practice, Slowable {
  readonly levels: readonly Level[];
  readonly spawnGap: Millis;
  readonly mostUnsolved: number;
  readonly points: number;
  /** Counted from 1. */
  readonly firstLevel?: number;
  /** The quiet at the start of each later level. */
  readonly breather?: Millis;
  /** The miss in one level that ends the run. Those left over are the level's stars. */
  readonly lives?: number;
  /** How often a missed question comes back, for half the points. */
  readonly comebacks?: number;
  readonly pace?: Pace;
  /** A right answer counts as soon as it is typed. */
  readonly sprint?: Sprint;
  /**
   * In a sprint, a wrong answer counts as soon as it is as long as the right one. A key that comes within `runOn` of
   * a hit, or of another such key, stays out of the box.
   */
  readonly typing?: { readonly runOn: Millis };
  /** One try at each question, which the time-out hands in, and then a pause. */
  readonly exam?: { readonly pause: Millis };
  readonly tables?: readonly number[];
  /** It takes the place of `tables`. */
  readonly list?: QuestionList;
  /** With `tables`, what the deck was planned from. */
  readonly operations?: Sprint["operations"];
  /** A box waits at the bottom, and a wrong answer is put right before the next. `helped` shows the way to each. */
  readonly patient?: "helped" | "alone";
  /** The topics, easiest first, among which the run finds the first that is not known. */
  readonly placement?: readonly string[];
  /** With `patient`, a guardian asks from these steps, in place of the level's topic. */
  readonly guardian?: Guardian;
  /** With `patient`, questions keep coming until the time is up. */
  readonly live?: LiveSettings;
}

export type WayToPlay =
  /** An answer is handed in, and may be that of any box. */
  | { readonly kind: "falling" }
  /** A right answer counts as soon as it is typed. */
  | { readonly kind: "sprint"; readonly typing: Settings["typing"] }
  /**
   * One try at each question, which the time-out hands in, and then a pause. No mode is a sprint as well, but a
   * hand-made challenge can be, and the runs that were played on one keep their results.
   */
  | { readonly kind: "exam"; readonly pause: Millis; readonly isSprintToo: boolean }
  /** One question at a time. A miss shows its answer, and waits until that is entered. */
  | { readonly kind: "practice"; readonly deck: Deck; readonly untimed: boolean }
  /** One box at a time, which never lands. A miss is put right as in practice. */
  | { readonly kind: "patient"; readonly isHelped: boolean }
  /** One try at each question, with no clock. */
  | { readonly kind: "placement"; readonly topics: readonly string[] };

/** With nothing left out, and with the times already slowed. */
export type ResolvedSettings = WayToPlay &
  Required<
    Omit<
      Settings,
      | keyof Practice
      | "sprint"
      | "typing"
      | "exam"
      | "list"
      | "operations"
      | "patient"
      | "placement"
      | "guardian"
      | "live"
    >
  > & {
    /** What the topics `sprint` and `list` ask. */
    readonly sprintRanges: Sprint;
    readonly list: QuestionList | undefined;
  };

export interface Card {
  readonly question: Question;
  /** How often it has been missed. */
  readonly misses: number;
}

export interface Box extends Card {
  readonly id: number;
  readonly lane: number;
  /** Where it hangs in a lane wider than itself, from 0 at the left to 100 at the right. */
  readonly offset: number;
  readonly colour: number;
  /** A change of tempo moves both, so that the box stays where it is. */
  readonly spawnedAt: Millis;
  readonly landsAt: Millis;
  /** A box that is done with stays for a moment, to burst or to show its answer. */
  readonly done: { readonly kind: "solved" | "missed"; readonly at: Millis } | undefined;
}

/** Why an answer that is more than a plain number was not taken, without being a mistake. */
interface Hint {
  readonly answer: Answer;
  readonly judgement: "unreadable" | "other-form";
}

/** What became of the latest submission. */
export interface Verdict {
  readonly kind: "right" | "wrong" | "unreadable";
  readonly typed: string;
  readonly hint?: Hint | undefined;
  readonly at: Millis;
}

/** Where only one question is shown, a wrong answer is known to be its own. */
export type Miss = Question & { readonly typed?: string };

export interface State {
  readonly settings: ResolvedSettings;
  readonly seed: number;
  readonly phase: "playing" | "ended";
  /** An index into the settings' levels. */
  readonly level: number;
  readonly levelStartedAt: Millis;
  /** Infinite in a counted level, until its last box is done with. */
  readonly levelEndsAt: Millis;
  /** What a counted level has still to ask. */
  readonly queue: readonly Card[] | undefined;
  /** Oldest first. */
  readonly boxes: readonly Box[];
  readonly nextLane: number;
  readonly spawned: number;
  readonly spawnedInLevel: number;
  readonly missedInLevel: number;
  readonly recentAnswers: readonly Answer[];
  readonly spawnAt: Millis;
  /** How long things take, in thousandths of what the settings say. */
  readonly tempo: number;
  readonly typed: string;
  /** In a sprint, the keys that came straight after the latest hit, and until when another would be one of them. */
  readonly runOn?: { readonly keys: string; readonly until: Millis } | undefined;
  readonly verdict: Verdict | undefined;
  readonly score: number;
  readonly solved: number;
  readonly wrong: number;
  readonly missed: readonly Miss[];
  /** For each counted level that was finished, in order, its misses. */
  readonly finished: readonly number[];
  readonly streak: number;
  readonly longestStreak: number;
  /** In practice, until the last card is done. */
  readonly climb?: Climb | undefined;
  readonly isCorrecting?: boolean;
  /** In a placement, the answers so far. */
  readonly probes?: readonly Probe[];
  readonly fight?: Fight<Question>;
  readonly live?: LiveSettings & { readonly feed: QuestionFeed<Question> };
}

export type Move =
  /** The answer box now holds `text`. */
  | { readonly kind: "type"; readonly text: string }
  | { readonly kind: "submit" }
  | { readonly kind: "end" }
  /** In practice, asks to be shown the answer. */
  | { readonly kind: "pass" };

export type Event =
  | { readonly kind: "spawned"; readonly question: Question }
  | { readonly kind: "solved"; readonly question: Question; readonly streak: number }
  | { readonly kind: "mistake"; readonly typed: string }
  | { readonly kind: "unreadable" }
  | { readonly kind: "corrected" }
  | { readonly kind: "missed"; readonly question: Question }
  | { readonly kind: "levelUp"; readonly level: number }
  | { readonly kind: "gameOver" };

export interface MathMagician {
  readonly settings: Settings;
  readonly state: State;
  readonly move: Move;
  readonly event: Event;
}
