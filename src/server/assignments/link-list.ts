import { variantOfList, type AssignedGame } from "../../api/assigned-game.ts";
import { listIn, type QuestionList } from "../../core/question-list.ts";
import { stampOf } from "../../files/lists/saved-list.ts";
import { classIdsOf } from "../accounts/class-access.ts";
import type { Database } from "../database/tables.ts";

/** Work that was set without naming its list, as before lists were kept here, is matched to it by its questions. */
export async function linkToList(
  db: Database,
  teacher: string,
  id: string,
  list: QuestionList,
): Promise<void> {
  const stamp = stampOf(list);
  const candidates = await db
    .selectFrom("assignments")
    .select(["id", "task"])
    .where("class_id", "in", classIdsOf(db, teacher))
    .where("list_id", "is", null)
    .where("variant", "=", variantOfList(list))
    .execute();
  for (const assignment of candidates) {
    const { settings } = JSON.parse(assignment.task) as AssignedGame;
    if (stampOf(listIn(settings) ?? null) === stamp)
      await db
        .updateTable("assignments")
        .set({ list_id: id, list_stamp: stamp })
        .where("id", "=", assignment.id)
        .execute();
  }
}
