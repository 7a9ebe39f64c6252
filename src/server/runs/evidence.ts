import type { Attempt, Evidence } from "../../core/attempt.ts";
import { factAsked } from "../../learning/facts.ts";

/** What a run shows of its player, as it is stored. */
type Packed = readonly [
  series: number | null,
  attempts: readonly (readonly [fact: string, right: number, picked: number, time: number | null])[],
];

export function packed(evidence: Evidence | undefined): string {
  const attempts = (evidence?.attempts ?? [])
    .filter(({ question }) => factAsked(question))
    .map(
      ({ question, right, picked = false, time = null }) =>
        [question, Number(right), Number(picked), time] as const,
    );
  return JSON.stringify([evidence?.series ?? null, attempts] satisfies Packed);
}

export function unpacked(text: string): {
  readonly attempts: readonly Attempt[];
  readonly series: number | undefined;
} {
  const [series, attempts] = JSON.parse(text) as Packed;
  return {
    series: series ?? undefined,
    attempts: attempts.map(([question, right, picked, time]) => ({
      question,
      right: right === 1,
      picked: picked === 1,
      time: time ?? undefined,
    })),
  };
}
