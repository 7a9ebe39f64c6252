// Which teacher may do what with a class.
import type { SelectQueryBuilder } from "kysely";
import { message } from "../../core/message.ts";
import type { Database, Tables } from "../database/tables.ts";
import { refusal } from "../http/refusal.ts";

type ClassRow = Pick<Tables["classes"], "id" | "name" | "code" | "leaderboard">;

/** Those that a teacher owns or shares. */
export function classesOf(db: Database, teacher: string): SelectQueryBuilder<Tables, "classes", ClassRow> {
  const shared = db.selectFrom("class_colleagues").select("class_id").where("teacher_id", "=", teacher);
  return db
    .selectFrom("classes")
    .select(["id", "name", "code", "leaderboard"])
    .where((row) => row("teacher_id", "=", teacher).or("id", "in", shared));
}

export function classIdsOf(
  db: Database,
  teacher: string,
): SelectQueryBuilder<Tables, "classes", { id: string }> {
  return classesOf(db, teacher).clearSelect().select("id");
}

/** In a transaction, this also holds off anyone else who is changing the owner. */
export async function checkOwner(db: Database, classId: string, teacher_id: string): Promise<void> {
  const { numUpdatedRows: isOwner } = await db
    .updateTable("classes")
    .set({ teacher_id })
    .where("id", "=", classId)
    .where("teacher_id", "=", teacher_id)
    .executeTakeFirstOrThrow();
  if (!isOwner) throw refusal(403, message("Only the class’s owner can do that."));
}
