import { LONGEST_RUN, REPLAY_LIMITS, type Replay } from "./replay.ts";
import type { GameTypes, Rules } from "./rules.ts";
import { playAgain, type Run } from "./run.ts";

export function resultOf<G extends GameTypes>(rules: Rules<G>, { state }: Run<G>): Replay["result"] {
  return { ...rules.result(state), finished: rules.stage(state) === "over" };
}

/** Simon waits for ever, so a run can outlast the limits. It is then kept up to them, rather than made unreadable. */
function withinLimits<G extends GameTypes>(rules: Rules<G>, run: Run<G>): Run<G> {
  const firstTooMany = run.moves[REPLAY_LIMITS.moves]?.[0] ?? Infinity;
  const duration = Math.min(LONGEST_RUN, Math.max(0, firstTooMany - 1));
  return run.duration <= duration ? run : playAgain(rules, { ...run, duration }).run;
}

export function toReplay<G extends GameTypes>(
  rules: Rules<G>,
  played: Run<G>,
  { id, startedAt, mode }: Pick<Replay, "id" | "startedAt" | "mode">,
): Replay {
  const run = withinLimits(rules, played);
  const { seed, settings, moves, duration } = run;
  const label = { format: "nibble-replay", version: 1, id, startedAt } as const;
  return {
    ...label,
    game: rules.game,
    rules: rules.version,
    mode,
    seed,
    settings,
    moves,
    duration,
    result: resultOf(rules, run),
  };
}

/**
 * A run is saved as it goes, so two copies of one may meet. The one that got further wins. Of a paper that was handed in
 * on two devices, that is the better mark.
 */
export function isFurtherAlong(replay: Replay, other: Replay): boolean {
  const isSameRun = (["game", "seed", "startedAt"] as const).every((part) => replay[part] === other[part]);
  if (!isSameRun) return false;
  if (other.result.finished) return replay.result.finished && replay.result.score > other.result.score;
  if (replay.result.finished) return true;
  if (replay.duration !== other.duration) return replay.duration > other.duration;
  return replay.moves.length > other.moves.length;
}
