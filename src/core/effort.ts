// How much of a run was real play, as opposed to waiting or guessing. Being slow takes nothing from it.
import type { Day } from "./daily.ts";
import { fittingMode, modeNamed, type Game } from "./game.ts";
import type { Mode } from "./mode.ts";
import type { Replay } from "./replay.ts";
import type { GameTypes, Millis, Result } from "./rules.ts";
import { slownessOf } from "./slow.ts";

export const A_MINUTE: Millis = 60_000;

/** The most that counts for one answer, unless its mode allows more. Extra time stretches it, up to a point. */
const LONGEST_ANSWER: Millis = 30_000;
const MOST_STRETCH = 2;
/** As shares of the way from guessing to flawless: below the first nothing counts, and from the second all does. */
const TRYING = { from: 0.1, to: 0.25 };
/** In standard deviations: in a short game a guesser is often somewhat ahead of the odds. */
const LUCK = 0.75;

export function longestAnswerIn(mode: Mode<GameTypes>, settings: unknown): Millis {
  return (mode.longestAnswer ?? LONGEST_ANSWER) * Math.min(MOST_STRETCH, slownessOf(settings));
}

/** From 0 for answers that guessing would explain, to 1. */
export function tryingIn({ right, wrong }: Pick<Result, "right" | "wrong">, guessable: number): number {
  const answers = Math.max(1, right + wrong);
  const luck = LUCK * Math.sqrt((guessable * (1 - guessable)) / answers);
  const skill = (right / answers - guessable - luck) / (1 - guessable);
  return Math.max(0, Math.min(1, (skill - TRYING.from) / (TRYING.to - TRYING.from)));
}

/** The time spent on a run's answers, however they went, without its long waits. */
export function activeTime(game: Game<GameTypes>, replay: Replay): Millis {
  const { moves, settings, result } = replay;
  const longest = longestAnswerIn(modeNamed(game, fittingMode(game, replay)), settings);
  const active = moves.reduce(
    (sum, [at], index) => sum + Math.min(at - (moves[index - 1]?.[0] ?? 0), longest),
    0,
  );
  const marked = result.right + result.wrong;
  // A paper's answers are marked only when it is handed in.
  return marked > 0 ? Math.min(active, marked * longest) : active;
}

/** The part of it that counts for a goal. */
export function playedTime(game: Game<GameTypes>, replay: Replay): Millis {
  const mode = modeNamed(game, fittingMode(game, replay));
  return Math.round(tryingIn(replay.result, mode.guessable(replay.settings)) * activeTime(game, replay));
}

/** The day that a run recorded, unless no time zone could make that of its start, which is given in days. */
export function recordedDayOf({ today }: Replay, start: number): Day | undefined {
  return today && Math.abs(today.day + 0.5 - start) <= 1.6 ? today.day : undefined;
}
