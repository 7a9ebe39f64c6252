import { A_MINUTE } from "../../../core/effort.ts";
import type { DayRecord } from "../../../learning/learner.ts";

/** Whole minutes. Each day is rounded first, so that the days add up to it. */
export function minutesPlayed(...days: readonly Pick<DayRecord, "duration">[]): number {
  return days.reduce((sum, { duration }) => sum + Math.floor(duration / A_MINUTE), 0);
}
