import * as v from "valibot";
import { LARGEST_SEED } from "../../core/random.ts";
import { countSchema } from "../../core/replay-schema.ts";
import { LONGEST_RUN, REPLAY_LIMITS, type Replay } from "../../core/replay.ts";
import { whole } from "../../core/schema.ts";

/** What a code needs, with its settings, to play its run again. */
export const SETUP_FIELDS = {
  game: v.string(),
  rules: whole(1, Number.MAX_SAFE_INTEGER),
  mode: v.string(),
  seed: whole(0, LARGEST_SEED),
};

export const numbers = v.pipe(v.array(whole(0, LONGEST_RUN)), v.maxLength(REPLAY_LIMITS.moves));

/** Times are gaps and moves are indices, in lists of their own, because that compresses best. */
export const packedRun = v.object({
  gaps: numbers,
  picks: numbers,
  moves: v.array(v.unknown()),
  duration: countSchema,
  result: v.unknown(),
});

export type PackedRun = v.InferOutput<typeof packedRun>;

/** The parts of a replay that are not packed. */
export type RunLabel = Pick<Replay, "id" | "startedAt" | "game" | "rules" | "mode" | "seed" | "settings">;

export function differences(values: readonly number[]): number[] {
  return values.map((value, index) => value - (values[index - 1] ?? 0));
}

export function sums(gaps: readonly number[]): number[] {
  let sum = 0;
  return gaps.map((gap) => (sum += gap));
}

export function packRun({ moves, duration, result }: Replay): PackedRun {
  const texts = moves.map(([, move]) => JSON.stringify(move));
  const distinct = [...new Set(texts)];
  return {
    gaps: differences(moves.map(([at]) => at)),
    picks: texts.map((text) => distinct.indexOf(text)),
    moves: distinct.map((text): unknown => JSON.parse(text)),
    duration,
    result,
  };
}

/** What may be a replay, for `verify` to judge. */
export function unpackRun(
  { gaps, picks, moves, duration, result }: PackedRun,
  others: RunLabel,
): Pick<Replay, "moves"> & Readonly<Record<string, unknown>> {
  const timed = sums(gaps).map((at, index) => [at, moves[picks[index] ?? -1]] as const);
  return { format: "nibble-replay", version: 1, ...others, moves: timed, duration, result };
}
