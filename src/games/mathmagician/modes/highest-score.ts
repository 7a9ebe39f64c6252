import { dealt } from "../rules/deals.ts";
import { resolve } from "../rules/settings.ts";
import type { Settings } from "../rules/types.ts";

/** Every question of the counted levels, answered the first time. Undefined if time decides how many there are. */
export function highestScore(stored: Settings): number | undefined {
  const settings = resolve(stored);
  let count = 0;
  for (let level = settings.firstLevel - 1; level < settings.levels.length; level++) {
    const questions = dealt(settings, 0, level);
    if (!questions) return undefined;
    count += questions.length;
  }
  return count * settings.points;
}
