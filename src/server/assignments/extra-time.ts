// A pupil has extra time of their own, and an assignment may give them more. The tables hold it in per cent.
import type { Expression } from "kysely";
import type { Database, Tables } from "../database/tables.ts";

export function timesFrom(percent: number): number {
  return (100 + percent) / 100;
}

export function percentFrom(times: number): number {
  return Math.round(100 * times) - 100;
}

const COLUMNS = ["assignment_id", "pupil_id", "extra_percent"] as const;

async function keepAsFormer(writing: Database, rows: Expression<Tables["former_extra_time"]>): Promise<void> {
  await writing
    .insertInto("former_extra_time")
    .columns(COLUMNS)
    .expression(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** To be called before assignees' rows are changed, so that a run which began with their extra time still counts. */
export async function keepAssignedExtraTime(
  writing: Database,
  column: "assignment_id" | "pupil_id",
  id: string,
): Promise<void> {
  const given = writing
    .selectFrom("assignees")
    .select(COLUMNS)
    .where(column, "=", id)
    .where("extra_percent", ">", 0);
  await keepAsFormer(writing, given);
}

/** To be called before an assignment is set for only these pupils, so that a run which another has begun still counts. */
export async function keepLeftOut(
  writing: Database,
  assignment: string,
  pupils: readonly string[],
): Promise<void> {
  const assignees = writing
    .selectFrom("assignees")
    .select("pupil_id")
    .where("assignment_id", "=", assignment);
  const leftOut = writing
    .selectFrom("pupils")
    .innerJoin("assignments", "assignments.class_id", "pupils.class_id")
    .select(["assignments.id as assignment_id", "pupils.id as pupil_id", "extra_percent"])
    .where("assignments.id", "=", assignment)
    .where((row) => row("for_everyone", "=", 1).or("pupils.id", "in", assignees))
    .where("pupils.id", "not in", pupils);
  await keepAsFormer(writing, leftOut);
}

/** From now on they have this in every assignment, in place of any that one of them gave. */
export async function setExtraTime(writing: Database, pupil: string, times: number): Promise<void> {
  const own = writing
    .selectFrom("pupils")
    .innerJoin("assignments", "assignments.class_id", "pupils.class_id")
    .select(["assignments.id as assignment_id", "pupils.id as pupil_id", "extra_percent"])
    .where("pupils.id", "=", pupil)
    .where("extra_percent", ">", 0);
  await keepAsFormer(writing, own);
  await keepAssignedExtraTime(writing, "pupil_id", pupil);
  await writing.updateTable("assignees").set({ extra_percent: 0 }).where("pupil_id", "=", pupil).execute();
  await writing
    .updateTable("pupils")
    .set({ extra_percent: percentFrom(times) })
    .where("id", "=", pupil)
    .execute();
}
