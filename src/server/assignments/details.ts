import type { AssignmentDetails } from "../../api/requests.ts";
import type { Database, Tables } from "../database/tables.ts";
import { timesFrom } from "./extra-time.ts";

type Row = Pick<Tables["assignments"], "id" | "class_id" | "title" | "due" | "goal" | "for_everyone">;

/** What a change would have to send to leave an assignment as it is. Pupils' own extra time is no part of that. */
export async function detailsOf(
  db: Database,
  { id, class_id, title, due, goal, for_everyone }: Row,
): Promise<AssignmentDetails> {
  const assignees = await db
    .selectFrom("assignees")
    .innerJoin("pupils", "pupils.id", "pupil_id")
    .select(["pupil_id", "assignees.extra_percent"])
    .where("assignment_id", "=", id)
    .where("class_id", "=", class_id)
    .orderBy("number")
    .execute();
  const slowed = assignees.filter(({ extra_percent }) => extra_percent > 0);
  return {
    title,
    due: due ?? undefined,
    goal: goal ?? undefined,
    pupils: for_everyone ? undefined : assignees.map(({ pupil_id }) => pupil_id),
    extraTime: Object.fromEntries(slowed.map((one) => [one.pupil_id, timesFrom(one.extra_percent)])),
  };
}
