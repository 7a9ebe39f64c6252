import type { Assignment, Markbook } from "../../api/replies.ts";
import { bestGamesOn } from "../assignments/best-games.ts";
import { ASSIGNMENT_COLUMNS, classProgressOn } from "../assignments/progress.ts";
import type { Database } from "../database/tables.ts";
import { pupilsOf } from "../database/pupils.ts";

/** Where each pupil stands on a class's assignments, as one teacher sees them: on all, or on the `latest` few. */
export async function markbookOf(
  db: Database,
  classId: string,
  teacher: string,
  latest?: number,
): Promise<Markbook> {
  const pupils = await pupilsOf(db, classId).select("extra_percent").execute();
  const all = db
    .selectFrom("assignments")
    .select([...ASSIGNMENT_COLUMNS, "is_live"])
    .select((row) =>
      row
        .selectFrom("lists")
        .select("stamp")
        .where("teacher_id", "=", teacher)
        .whereRef("lists.id", "=", "list_id")
        .whereRef("stamp", "<>", "list_stamp")
        .where("list", "is not", null)
        .as("newerStamp"),
    )
    .where("class_id", "=", classId)
    .orderBy("created_at", "desc");
  const assignments: Assignment[] = [];
  for (const row of await (latest === undefined ? all : all.limit(latest)).execute()) {
    const progress = await classProgressOn(db, row);
    const bestGames = await bestGamesOn(db, row.id);
    const assignees = pupils.filter(({ id }) => progress.isFor(id));
    const extraTime = assignees.map((pupil) => [pupil.id, progress.extraTimeOf(pupil)] as const);
    const { id, title, game, mode, variant, due, goal } = row;
    assignments.push({
      id,
      title,
      game,
      mode,
      variant,
      due: due ?? undefined,
      goal: goal ?? undefined,
      setAt: row.created_at,
      isLive: row.is_live === 1 || undefined,
      pupils: row.for_everyone ? undefined : assignees.map((pupil) => pupil.id),
      extraTime: Object.fromEntries(extraTime.filter(([, times]) => times > 1)),
      hasNewerList: row.newerStamp !== null,
      work: assignees.map((pupil) => ({ ...progress.progressOf(pupil.id), ...bestGames.get(pupil.id) })),
    });
  }
  return { pupils: pupils.map(({ id, name, number }) => ({ id, name, number })), assignments };
}
