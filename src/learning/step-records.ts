// What a player has done on each step of any path. Times are in days, as the learner model counts them.
import type { StepResult } from "../core/path.ts";

export interface StepRecord {
  /** The most that any run won. */
  readonly stars: number;
  /** The separate days on which it was passed, counted afresh by a pass that follows a fail. */
  readonly passes: number;
  /** In a row, up to the latest run. */
  readonly fails: number;
  readonly isStruggle?: boolean;
  readonly isShown?: boolean;
  /** When the latest test missed it, unless it has been passed or shown since. */
  readonly missedAt?: number | undefined;
  readonly playedAt?: number;
  readonly firstPassedAt?: number;
  readonly passedAt?: number;
  readonly placedAt?: number;
}

export const UNPLAYED: StepRecord = { stars: 0, passes: 0, fails: 0 };

export function withResult(record: StepRecord, result: StepResult, time: number): StepRecord {
  if (result.kind === "shown") return { ...record, isShown: true, missedAt: undefined };
  if (result.kind === "tested") return { ...record, missedAt: result.isMissed ? time : undefined };
  if (result.kind === "placed") return { ...record, placedAt: time };
  const played = { ...record, playedAt: time, isStruggle: result.isStruggle };
  if (result.stars === 0) return { ...played, fails: record.fails + 1 };
  const isNewDay = Math.floor(record.passedAt ?? -1) !== Math.floor(time);
  return {
    ...played,
    stars: Math.max(record.stars, result.stars),
    // What had been forgotten comes back for review as soon as a new step does.
    passes: record.fails > 0 ? 1 : record.passes + Number(isNewDay),
    fails: 0,
    missedAt: undefined,
    firstPassedAt: record.firstPassedAt ?? time,
    passedAt: time,
  };
}
