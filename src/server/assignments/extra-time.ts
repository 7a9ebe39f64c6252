// A pupil has extra time of their own, and an assignment may give them more. The tables hold it in per cent.
import type { Expression, SelectQueryBuilder } from "kysely";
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

/** A row for each pupil and each assignment that is set for them. */
function ownTimeInAssignments(
  db: Database,
): SelectQueryBuilder<Tables, "pupils" | "assignments", Tables["former_extra_time"]> {
  const assignees = db.selectFrom("assignees").select(["assignment_id", "pupil_id"]);
  return db
    .selectFrom("pupils")
    .innerJoin("assignments", "assignments.class_id", "pupils.class_id")
    .select(["assignments.id as assignment_id", "pupils.id as pupil_id", "pupils.extra_percent"])
    .where((row) =>
      row.or([
        row("for_everyone", "=", 1),
        row(
          row.refTuple("assignments.id", "pupils.id"),
          "in",
          assignees.$asTuple("assignment_id", "pupil_id"),
        ),
      ]),
    );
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
  const leftOut = ownTimeInAssignments(writing)
    .where("assignments.id", "=", assignment)
    .where("pupils.id", "not in", pupils);
  await keepAsFormer(writing, leftOut);
}

/** To be called before a pupil leaves their class, so that a run which they have begun counts if they come back. */
export async function keepAssignmentsOf(writing: Database, pupil: string): Promise<void> {
  await keepAsFormer(writing, ownTimeInAssignments(writing).where("pupils.id", "=", pupil));
}

/** From now on they have this in every assignment, in place of any that one of them gave. */
export async function setExtraTime(writing: Database, pupil: string, times: number): Promise<void> {
  const own = ownTimeInAssignments(writing)
    .where("pupils.id", "=", pupil)
    .where("pupils.extra_percent", ">", 0);
  await keepAsFormer(writing, own);
  await keepAssignedExtraTime(writing, "pupil_id", pupil);
  await writing.updateTable("assignees").set({ extra_percent: 0 }).where("pupil_id", "=", pupil).execute();
  await writing
    .updateTable("pupils")
    .set({ extra_percent: percentFrom(times) })
    .where("id", "=", pupil)
    .execute();
}
