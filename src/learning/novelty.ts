// How much of a run asked something that its player still has to work at.
import type { Attempt, Evidence } from "../core/attempt.ts";
import { isGuardianId } from "../core/guardian.ts";
import { MOST_STARS } from "../core/path.ts";
import type { Replay } from "../core/replay.ts";
import { factAsked } from "./facts.ts";
import { isDue } from "./journey.ts";
import { hasBeenQuick, masteryOf, type Learner } from "./learner.ts";

/** After so many right answers in a row, today or lately, or so many games, more of the same teaches nothing. */
const ENOUGH = { today: 4, lately: 8, games: 3 };
/** In days. After longer, asking again is worth while. */
const LATELY = 3;
/** Any good game has some easy questions, so one with this share of others counts in full. */
const FULL_SHARE = 0.3;
/** What is long known still earns this little. */
const LEAST = 0.05;

function endsWithRights(answers: readonly { readonly right: boolean }[], count: number): boolean {
  return answers.length >= count && answers.slice(-count).every(({ right }) => right);
}

function isLongKnown(
  learner: Learner,
  { question, right }: Attempt,
  earlier: readonly Attempt[],
  time: number,
): boolean {
  if (!right) return false;
  const fact = factAsked(question);
  if (fact && hasBeenQuick(learner, fact) && masteryOf(learner, fact, time) === "fluent") return true;
  const { answers = [] } = learner.histories[fact?.id ?? ""] ?? {};
  const isRecent = Math.floor(time) - (answers.at(-1)?.day ?? 0) <= LATELY;
  const today = [
    ...answers.filter(({ day }) => day === Math.floor(time)),
    ...earlier.filter((one) => one.question === question),
  ];
  return endsWithRights(today, ENOUGH.today) || (isRecent && endsWithRights(answers, ENOUGH.lately));
}

function isRepeatedTooOften(counts: Record<string, number>, what: string): boolean {
  return (counts[what] = (counts[what] ?? 0) + 1) > ENOUGH.games;
}

/** A path asks what is next, and whoever follows it is working, however well they do. */
function isWorthPlaying({ steps, earnings: { repeats } }: Learner, step: string, time: number): boolean {
  const record = steps[step];
  if (!record || record.stars === 0 || record.fails > 0 || isDue(record, time)) {
    repeats[step] = repeats[`tried ${step}`] = 0;
    return true;
  }
  return record.stars < MOST_STARS && !isGuardianId(step) && !isRepeatedTooOften(repeats, step);
}

/** From nearly 0 to 1. The learner is as they were before the run, and it counts their repeats in place. */
export function noveltyOf(
  learner: Learner,
  board: string,
  { result }: Replay,
  { attempts, steps: [step] = [], tried, series }: Evidence,
  time: number,
): number {
  const { earnings } = learner;
  if (tried) return isRepeatedTooOften(earnings.repeats, `tried ${tried}`) ? LEAST : 1;
  if (step?.kind === "played") return isWorthPlaying(learner, step.step, time) ? 1 : LEAST;
  if (attempts.length > 0) {
    const fresh = attempts.filter(
      (attempt, at) => !isLongKnown(learner, attempt, attempts.slice(0, at), time),
    );
    return Math.max(LEAST, Math.min(1, fresh.length / attempts.length / FULL_SHARE));
  }
  if (earnings.flawless.day !== Math.floor(time)) earnings.flawless = { day: Math.floor(time), counts: {} };
  // Repeating a long series is work however often it goes well.
  const isFlawless = result.wrong === 0 && !(series && result.finished);
  return isFlawless && isRepeatedTooOften(earnings.flawless.counts, board) ? LEAST : 1;
}
