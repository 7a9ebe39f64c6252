import type { Database } from "./tables.ts";

/** A group of this pupil alone goes too, since it may well be named after them. */
export async function leaveHomeworkGroups(writing: Database, pupil: string): Promise<void> {
  const groups = writing.selectFrom("homework_members").select("homework_id");
  await writing
    .deleteFrom("homework")
    .where("id", "in", groups.where("pupil_id", "=", pupil))
    .where("id", "not in", groups.where("pupil_id", "<>", pupil))
    .execute();
  await writing.deleteFrom("homework_members").where("pupil_id", "=", pupil).execute();
}
