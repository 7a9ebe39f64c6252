import { A_MINUTE } from "../../../core/effort.ts";
import type { DayRecord } from "../../../learning/learner.ts";

/** Whole minutes. */
export function minutesPlayed(...days: readonly Pick<DayRecord, "duration">[]): number {
  return Math.floor(days.reduce((sum, { duration }) => sum + duration, 0) / A_MINUTE);
}
