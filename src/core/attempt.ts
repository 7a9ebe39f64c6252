import type { StepResult } from "./path.ts";
import type { Millis } from "./rules.ts";

/** One answer, as far as a run shows it. */
export interface Attempt {
  /** The question's text, or one hex digit. */
  readonly question: string;
  readonly right: boolean;
  /** From when the question came into focus to the first key, where that is known. */
  readonly time?: Millis | undefined;
  /** The player picked it from many, so it speaks for this fact and not for their skill. */
  readonly picked?: boolean;
}

export interface WrongAnswer {
  readonly question: string;
  readonly typed: string;
}

type Mistake = readonly [card: string, typed: string];

/** What a run shows of its player. */
export interface Evidence {
  readonly attempts: readonly Attempt[];
  /** What got away, as cards for a practice deck. */
  readonly missed: readonly string[];
  /** In a mode that takes lists, whether or not they were put right. */
  readonly wrongAnswers?: readonly WrongAnswer[];
  /** Wrong answers that can only have been meant for that card. */
  readonly mistakes?: readonly Mistake[];
  readonly steps?: readonly StepResult[];
  /** The step or guardian that it was about, where it shows nothing of passing: a lesson, or a game that was left. */
  readonly tried?: string | undefined;
  /** The longest series that the player repeated, in a game of memory. */
  readonly series?: number | undefined;
}

export const NO_EVIDENCE: Evidence = { attempts: [], missed: [] };
