import * as v from "valibot";
import { endOfDay } from "../../../api/due.ts";
import type { Dashboard } from "../../../api/replies.ts";
import type { AssignmentDetails } from "../../../api/requests.ts";
import { message } from "../../../core/message.ts";
import { accept, refuse, type Outcome } from "../../../core/outcome.ts";
import { ask } from "../../storage/class/client.ts";
import { pupilApi } from "../../storage/class/teacher-api.ts";
import { readGoal } from "./goal.ts";

export const typedDetails = v.object({
  title: v.string(),
  due: v.string(),
  goal: v.string(),
  /** Without them, the whole class. */
  pupils: v.optional(v.pipe(v.array(v.string()), v.readonly())),
  /** Only those that the teacher has changed, by pupils' ids. */
  extraTimes: v.record(v.string(), v.number()),
});

/** All of an assignment but its game, as a form holds it. */
export type TypedDetails = v.InferOutput<typeof typedDetails>;

export function readDetails(
  { title, due, goal, pupils }: TypedDetails,
  group: Dashboard,
  usualTitle: string,
  highest: number | undefined,
): Outcome<AssignmentDetails> {
  // Someone may have been moved or erased since they were ticked.
  const chosen = pupils?.filter((id) => group.pupils.some((pupil) => pupil.id === id));
  if (chosen?.length === 0) return refuse(message("Choose at least one pupil."));
  const reach = readGoal(goal, highest);
  if (!reach.ok) return reach;
  return accept({
    title: title.trim() || usualTitle,
    due: due ? endOfDay(due) : undefined,
    goal: reach.value,
    pupils: chosen,
  });
}

/** Only of those who get the work, since the form shows no others. Gives what went wrong, if anything did. */
export async function saveExtraTimes(
  { extraTimes, pupils }: TypedDetails,
  group: Dashboard,
): Promise<string | undefined> {
  for (const { id: pupil } of group.pupils) {
    const extraTime = extraTimes[pupil];
    if (extraTime === undefined || pupils?.includes(pupil) === false) continue;
    const reply = await ask(pupilApi.$patch({ param: { class: group.id, pupil }, json: { extraTime } }));
    if (!reply.ok) return reply.problem;
  }
  return undefined;
}
