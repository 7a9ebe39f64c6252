import { t } from "@lingui/core/macro";
import type { Assignment, AssignmentMark, Named } from "../../../api/replies.ts";
import { SLOW } from "../../../core/slow.ts";
import { locale } from "../../ui/language/words.ts";

function timeInWords(slowness: number): string {
  if (slowness === 1) return t`Usual time`;
  const times = slowness.toLocaleString(locale());
  return t({ message: `${times}× the time`, comment: "Extra time for a pupil, as “1.5× the time”" });
}

/** Beside a pupil or a game that had extra time. */
export function extraTimeMark(slowness: number): string {
  const times = slowness.toLocaleString(locale());
  return t({ message: `${times}× time`, comment: "A small mark for extra time, as “1.5× time”" });
}

/** A mark keeps the time that its game was played with. Until there is one, it is the time that the pupil will get. */
export function timeBeside(
  { pupil, bestGame }: AssignmentMark,
  { extraTime = {} }: Pick<Assignment, "extraTime">,
): string | undefined {
  const given = Object.hasOwn(extraTime, pupil) ? extraTime[pupil] : undefined;
  const slowness = bestGame?.slowness ?? given ?? 1;
  return slowness > 1 ? extraTimeMark(slowness) : undefined;
}

/** The usual ones, and the present one, which a program may have set to any other. */
export function timeChoices(present: number): readonly Named[] {
  const all = [...new Set([...(SLOW.choices ?? []).map(Number), present])].sort((a, b) => a - b);
  return all.map((times) => ({ id: String(times), name: timeInWords(times) }));
}
