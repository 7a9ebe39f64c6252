import type { Database, Tables } from "../database/tables.ts";
import type { Requirements } from "../runs/verify-run.ts";
import { timesFrom } from "./extra-time.ts";

/** Each is checked against every run that is handed in. */
const MOST_FORMER_GAMES = 10;

type StoredGames = Pick<Tables["assignments"], "task" | "former_task">;

/** Today's game and those from before its list's updates, newest first. */
function gamesIn({ task, former_task }: StoredGames): readonly string[] {
  return [task, ...(former_task?.split("\n") ?? [])];
}

/** What `former_task` is to hold once the list is updated. */
export function formerGamesAfter(assignment: StoredGames): string {
  return gamesIn(assignment).slice(0, MOST_FORMER_GAMES).join("\n");
}

/**
 * What a run must keep to, if it is to count for an assignment: today's game and extra time, or those that it may have begun with.
 * Nothing for an assignment that has never been this pupil's.
 */
export async function requirementsFor(
  db: Database,
  pupil: string,
  assignment: string,
): Promise<Requirements | undefined> {
  const row = await db
    .selectFrom("assignments")
    .innerJoin("pupils", (on) => on.on("pupils.id", "=", pupil))
    .leftJoin("assignees", (on) =>
      on.onRef("assignment_id", "=", "assignments.id").onRef("pupil_id", "=", "pupils.id"),
    )
    .select((columns) => [
      "task",
      "former_task",
      "for_everyone",
      "assignments.class_id as setIn",
      "pupils.class_id as nowIn",
      "pupils.extra_percent as own",
      "assignees.extra_percent as assigned",
      columns
        .selectFrom("former_extra_time as former")
        .select(({ fn }) => fn.max("former.extra_percent").as("most"))
        .whereRef("former.assignment_id", "=", "assignments.id")
        .whereRef("former.pupil_id", "=", "pupils.id")
        .as("former"),
    ])
    .where("assignments.id", "=", assignment)
    .where("is_live", "=", 0)
    .executeTakeFirst();
  if (!row) return undefined;
  const isLeftOut = row.setIn !== row.nowIn || (!row.for_everyone && row.assigned === null);
  if (isLeftOut && row.former === null) return undefined;
  return {
    games: gamesIn(row),
    isLeftOut,
    extraTime: timesFrom(Math.max(row.own, row.assigned ?? 0, row.former ?? 0)),
  };
}
