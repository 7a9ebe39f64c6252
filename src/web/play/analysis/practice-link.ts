import type { Analysis } from "../../../core/analysis.ts";
import { stepsOf } from "../../../core/path.ts";
import type { Replay } from "../../../core/replay.ts";
import { slowInLink } from "../../../core/slow.ts";
import type { Turn } from "../../../core/turns.ts";
import { gameNamed } from "../../../games/list.ts";
import { lessonFor, PATHS } from "../../../games/paths.ts";

/** Of equals, the earliest on its path: a placement asks far ahead of what the player knows. */
function commonestStep(turns: readonly Turn[]): string | undefined {
  const count = (id: string): number => turns.filter(({ step }) => step === id).length;
  const asked = PATHS.flatMap(stepsOf)
    .map(({ id }) => id)
    .filter((id) => count(id) > 0);
  return asked.sort((a, b) => count(b) - count(a))[0];
}

/** A short Practice around the questions that the advice names, or else the step that most of them belong to. */
export function practiceLink(
  { id, game, settings }: Replay,
  { advice: { turns } }: Analysis,
): string | undefined {
  const [mode] = Object.entries(gameNamed(game).modes).find(([, { practice }]) => practice) ?? [];
  if (mode && turns.some(({ card }) => card))
    return `#/${game}?mode=${mode}&analysed=${id}${slowInLink(settings)}`;
  const [first] = turns;
  // Advice about a series names the first.
  const step = typeof first?.question === "number" ? first.step : commonestStep(turns);
  return step && lessonFor(step);
}
