// A run, question by question, for its analysis.
import type { Millis } from "./rules.ts";

/** The time that one question took. It is changed in place while a run is watched. */
export interface Stopwatch {
  /** Of its latest key, or of when the question came up. */
  last: Millis;
  isEntering: boolean;
  thinking: Millis;
  typing: Millis;
}

/** One question, or in a game of memory one try at a series. */
export interface Turn extends Readonly<Pick<Stopwatch, "thinking" | "typing">> {
  /** As the game showed it, or the length of a series. */
  readonly question: string | number;
  readonly isAboutBits?: boolean;
  /** At the first try. */
  readonly isRight: boolean;
  /** The right answer and the first wrong one, where the game has them as text. */
  readonly answer?: string | undefined;
  readonly wrongAnswer?: string | undefined;
  /** Undefined if it never was. */
  readonly solvedAt: Millis | undefined;
  /** Those that brought the row no nearer to the answer. Undefined where no bits are flipped. */
  readonly wastedFlips?: number | undefined;
  /** How to practise it: as a card of the game's Practice, or else on a step of a path. */
  readonly card?: string | undefined;
  readonly step?: string | undefined;
}

/** A hand needs no longer than this from one key to the next. The rest of a longer gap is thinking. */
const A_KEY: Millis = 600;

export function stopwatchFrom(at: Millis): Stopwatch {
  return { last: at, isEntering: false, thinking: 0, typing: 0 };
}

export function noteKey(watch: Stopwatch, at: Millis): void {
  const gap = at - watch.last;
  const typing = watch.isEntering ? Math.min(gap, A_KEY) : 0;
  watch.typing += typing;
  watch.thinking += gap - typing;
  watch.last = at;
  watch.isEntering = true;
}

/** For time that passed with no key at its end, as when a target lands or a page is turned. */
export function noteWait(watch: Stopwatch, at: Millis): void {
  watch.thinking += at - watch.last;
  watch.last = at;
  watch.isEntering = false;
}

export function timesOn({ thinking, typing }: Stopwatch): Pick<Turn, "thinking" | "typing"> {
  return { thinking, typing };
}
