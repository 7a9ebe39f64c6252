import { A_MINUTE } from "../../../core/effort.ts";
import type { DayOfPlay } from "../../../learning/earnings.ts";

/** Whole minutes of real play, as the daily goal counts them. Each day is rounded first, so that the days add up to it. */
export function minutesPlayed(...days: readonly Pick<DayOfPlay, "played">[]): number {
  return days.reduce((sum, { played }) => sum + Math.floor(played / A_MINUTE), 0);
}
