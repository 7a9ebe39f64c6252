import type { Climb, Deck, Practice } from "../../../core/deck.ts";
import type { LiveSettings } from "../../../core/live.ts";
import type { Millis } from "../../../core/rules.ts";
import type { Slowable } from "../../../core/slow.ts";
import type { Quiz, QuizSettings } from "./quiz-types.ts";

/** How long a resolved target takes to burst. */
export const BURST: Millis = 600;

export interface Ramp {
  /** The wait for the first speed-up. Each later wait is `shrink` shorter, down to `shortestGap`. */
  readonly firstGap: Millis;
  readonly shrink: Millis;
  readonly shortestGap: Millis;
  /** What each speed-up adds, in percent of the base speed. */
  readonly step: number;
}

/** A set number of targets, one at a time, of which a missed one is explained and ends nothing. */
export interface Course {
  /** So many come first that need only the low four bits. */
  readonly nibbles: number;
  readonly length: number;
  /** How long a miss is explained, unless the player goes on sooner. */
  readonly explaining: Millis;
}

/** As a replay stores them. The rules read them once, into `ResolvedSettings`. */
export interface Settings extends Practice, Slowable {
  /** Whether the row is compared at every moment, only as the target reaches the line, or only when it is handed in. */
  readonly check: "always" | "line" | "enter";
  /** Top to line at the base speed. */
  readonly fall: Millis;
  readonly shortestSpawnGap: Millis;
  readonly longestSpawnGap: Millis;
  readonly ramp: Ramp;
  /** What the targets ask. Without it, they are bytes in hexadecimal. */
  readonly topic?: string;
  /** Whether an empty sky brings the next target early. */
  readonly eager?: true;
  readonly course?: Course;
  /** The player types each target's value in this base, instead of setting bits. */
  readonly typing?: "hex" | "decimal";
  /** How long a right answer waits while there is room for another digit. Without it, it counts at once. */
  readonly settle?: Millis;
  readonly quiz?: QuizSettings;
  /** For a quiz whose way is `live`. */
  readonly live?: LiveSettings;
}

export type WayToPlay =
  /** Targets keep coming, until one reaches the line. */
  | { readonly kind: "endless" }
  | ({ readonly kind: "course" } & Course)
  /** One target at a time. A miss shows its answer, and waits until that is set. */
  | { readonly kind: "practice"; readonly deck: Deck; readonly untimed: boolean }
  /** Questions from the steps of a path, one at a time. None falls. */
  | ({ readonly kind: "quiz" } & QuizSettings);

/** How the player answers: by setting bits, or by typing the value in one of these bases. */
type Input = "bits" | "hex" | "decimal";

/** With nothing left out, and with the times already slowed. */
export type ResolvedSettings = WayToPlay &
  Pick<Settings, "check" | "fall" | "shortestSpawnGap" | "longestSpawnGap" | "ramp"> & {
    readonly topic: string | undefined;
    readonly eager: boolean;
    readonly input: Input;
    readonly settle: Millis;
  };

export interface Question {
  readonly text: string;
  /** The row that answers it. */
  readonly value: number;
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

export interface Target extends Question {
  readonly id: number;
  readonly column: number;
  /** The distance that the sky had fallen when this target appeared. */
  readonly origin: number;
}

export interface Hit extends Target {
  readonly at: Millis;
  /** How far down it was, from 0 at the top to 1 at the line. */
  readonly depth: number;
}

type Phase =
  | { readonly kind: "countdown"; readonly count: number; readonly until: Millis }
  | { readonly kind: "playing" }
  | { readonly kind: "explaining"; readonly missed: Target; readonly until: Millis }
  /** A course ends with no target at the line. */
  | { readonly kind: "ended"; readonly missed: Target | undefined; readonly at: Millis };

export interface State {
  readonly settings: ResolvedSettings;
  readonly seed: number;
  readonly phase: Phase;
  readonly row: number;
  readonly typed: string;
  /** When the short right answer that is typed will count, unless another key comes first. */
  readonly settlesAt?: Millis | undefined;
  /** The row was handed in and is wrong, and has not changed since. */
  readonly isMisfired?: boolean;
  /** The latest wrong answer that was typed for the lowest target. */
  readonly misread: { readonly typed: string; readonly at: Millis } | undefined;
  /** The targets that a course went on after. */
  readonly missed: readonly Target[];
  /** Unresolved, lowest first. */
  readonly targets: readonly Target[];
  /** Resolved a moment ago, and still bursting. */
  readonly hits: readonly Hit[];
  /** The latest few targets, resolved or not, which the next one must differ from. */
  readonly recent: readonly Target[];
  readonly spawnAt: Millis;
  readonly descent: Descent;
  readonly score: number;
  /** Flips toward the lowest target and away from it, or else answers that were typed or handed in. */
  readonly right: number;
  readonly wrong: number;
  /** In practice, until the last card is done. */
  readonly climb?: Climb | undefined;
  readonly isCorrecting?: boolean;
  /** The depth at which the target stands still, if it does. */
  readonly heldAt?: number | undefined;
  readonly quiz?: Quiz;
}

export type Move =
  /** Bit 0 is the high bit, on the left. */
  | { readonly kind: "flip"; readonly bit: number }
  | { readonly kind: "clear" }
  | { readonly kind: "type"; readonly text: string }
  /** Hands in the row or what was typed, or goes on after an explanation. */
  | { readonly kind: "submit" }
  /** The rest are a quiz's. This one asks to be shown the answer, or gives none. */
  | { readonly kind: "pass" }
  | { readonly kind: "pick"; readonly choice: number }
  /** Turns to another question of a paper, or with one past the last, to handing it in. */
  | { readonly kind: "turn"; readonly to: number };

export type Event =
  | { readonly kind: "count"; readonly count: number }
  | { readonly kind: "go" }
  | { readonly kind: "flipped"; readonly bit: number; readonly on: boolean }
  | { readonly kind: "cleared" }
  | { readonly kind: "hit"; readonly value: number; readonly score: number }
  | { readonly kind: "speedUp"; readonly level: number }
  | { readonly kind: "misread"; readonly typed: string }
  | { readonly kind: "misfired" }
  | { readonly kind: "missed"; readonly target: Target }
  | { readonly kind: "completed" }
  /** An answer to a quiz was taken, and whether it was right is not told. */
  | { readonly kind: "noted" }
  | { readonly kind: "unreadable" }
  | { readonly kind: "mistake"; readonly value: number; readonly row: number };

export interface FlippyBit {
  readonly settings: Settings;
  readonly state: State;
  readonly move: Move;
  readonly event: Event;
}
