import { onCard } from "../arithmetic/cards.ts";
import { NO_EVIDENCE, type Attempt, type Evidence } from "../core/attempt.ts";
import { CUSTOM } from "../core/board.ts";
import { activeTime } from "../core/effort.ts";
import { evidenceOf } from "../core/findings.ts";
import type { StepResult } from "../core/path.ts";
import type { Replay } from "../core/replay.ts";
import type { Millis } from "../core/rules.ts";
import { gameNamed, modeOf } from "../games/list.ts";
import { factAsked } from "../learning/facts.ts";
import { slipsIn } from "../learning/slips.ts";

interface Learnt {
  readonly steps?: readonly StepResult[];
  readonly slips?: readonly string[];
  readonly activeTime?: Millis | undefined;
}

/** What a run shows of its player, as it is stored. */
type PackedEvidence = readonly [
  series: number | null,
  attempts: readonly (readonly [fact: string, right: number, picked: number, time: number | null])[],
  missedInList: readonly string[] | null,
  wrongInList?: readonly (readonly [question: string, typed: string])[],
  learnt?: Learnt,
];

const MOST_MISSED = 50;

export function packed(evidence: Evidence, isList = false, active?: Millis): string {
  const attempts = evidence.attempts
    .filter(({ question }) => factAsked(question))
    .map(
      ({ question, right, picked = false, time = null }) =>
        [question, Number(right), Number(picked), time] as const,
    );
  const series = evidence.series ?? null;
  const slips = slipsIn(evidence).slice(0, MOST_MISSED);
  const learnt = {
    ...(evidence.steps && { steps: evidence.steps }),
    ...(slips.length > 0 && { slips }),
    activeTime: active,
  };
  if (!isList) return JSON.stringify([series, attempts, null, [], learnt] satisfies PackedEvidence);
  const missed = evidence.missed.slice(0, MOST_MISSED).map((card) => onCard(card).text);
  const wrong = (evidence.wrongAnswers ?? [])
    .slice(0, MOST_MISSED)
    .map(({ question, typed }) => [question, typed] as const);
  return JSON.stringify([series, attempts, missed, wrong, learnt] satisfies PackedEvidence);
}

/** Rules that the arcade never offers may be far easier, so they say nothing of what a pupil knows. */
export function packedEvidenceOf(replay: Replay, variant: string): string {
  const game = gameNamed(replay.game);
  const evidence = variant === CUSTOM ? NO_EVIDENCE : evidenceOf(game, replay);
  return packed(evidence, modeOf(replay).takesLists, activeTime(game, replay));
}

export function unpacked(text: string): Learnt & {
  readonly attempts: readonly Attempt[];
  readonly series: number | undefined;
} {
  const [series, attempts, , , learnt] = JSON.parse(text) as PackedEvidence;
  return {
    ...learnt,
    series: series ?? undefined,
    attempts: attempts.map(([question, right, picked, time]) => ({
      question,
      right: right === 1,
      picked: picked === 1,
      time: time ?? undefined,
    })),
  };
}

/** Each question of a list that got away or was answered wrongly, with the wrong answers. These need be no facts. */
export function missedInList(text: string): ReadonlyMap<string, readonly string[]> {
  const [, , missed, wrong = []] = JSON.parse(text) as PackedEvidence;
  const answers = new Map<string, readonly string[]>(missed?.map((question) => [question, []]));
  for (const [question, typed] of wrong)
    answers.set(question, [...new Set(answers.get(question)).add(typed)]);
  return answers;
}
