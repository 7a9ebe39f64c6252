// The one place that decides whether work is done. Teacher and pupil are both told what it says.
import { sql, type Expression, type SqlBool } from "kysely";
import type { AssignedGame } from "../../api/assigned-game.ts";
import type { AssignmentProgress } from "../../api/replies.ts";
import { stateOfWork } from "../../api/verdict.ts";
import type { Database, Tables } from "../database/tables.ts";
import { timesFrom } from "./extra-time.ts";

export const ASSIGNMENT_COLUMNS = [
  "id",
  "title",
  "game",
  "mode",
  "variant",
  "due",
  "goal",
  "for_everyone",
  "created_at",
] as const;
export type AssignmentRow = Pick<Tables["assignments"], (typeof ASSIGNMENT_COLUMNS)[number]>;

/** Of a row of `runs`, joined with its assignment. A run on an earlier form of the list counts for the same share. */
export const SCORE = sql<number>`coalesce(score * assignments.out_of / nullif(runs.out_of, 0), score)`;
const DOES_THE_WORK = sql<SqlBool>`(case when goal is null then is_whole = 1 else ${SCORE} >= goal end)`;

/** Of a row of `assignments`: it is not overdue, and this pupil has not done it. */
export function isOpenFor(pupil: string | Expression<string>): Expression<SqlBool> {
  return sql`((due is null or due > ${Date.now()}) and not exists (
    select 1 from runs where runs.assignment_id = assignments.id and runs.pupil_id = ${pupil} and ${DOES_THE_WORK}))`;
}

/** Those in a class who have this very game to do. */
export async function pupilsWithOpen(
  db: Database,
  classId: string,
  game: AssignedGame,
): Promise<readonly string[]> {
  const rows = await db
    .selectFrom("assignments")
    .innerJoin("pupils", "pupils.class_id", "assignments.class_id")
    .leftJoin("assignees", (on) =>
      on.onRef("assignment_id", "=", "assignments.id").onRef("pupil_id", "=", "pupils.id"),
    )
    .select("pupils.id")
    .distinct()
    .where("assignments.class_id", "=", classId)
    .where("task", "=", JSON.stringify(game))
    .where((row) => row("for_everyone", "=", 1).or("pupil_id", "is not", null))
    .where((row) => isOpenFor(row.ref("pupils.id")))
    .execute();
  return rows.map(({ id }) => id);
}

export interface ClassProgress {
  isFor(pupil: string): boolean;
  /** How many times longer they have. */
  extraTimeOf(pupil: { readonly id: string; readonly extra_percent: number }): number;
  progressOf(pupil: string): AssignmentProgress;
}

export async function classProgressOn(
  db: Database,
  { id, due, for_everyone }: AssignmentRow,
): Promise<ClassProgress> {
  const rows = await db
    .selectFrom("assignees")
    .select(["pupil_id", "extra_percent"])
    .where("assignment_id", "=", id)
    .execute();
  const assignees = new Map(rows.map(({ pupil_id, extra_percent }) => [pupil_id, extra_percent]));
  const totals = await db
    .selectFrom("runs")
    .innerJoin("assignments", "assignments.id", "assignment_id")
    .where("assignment_id", "=", id)
    .groupBy("pupil_id")
    .select((row) => [
      "pupil_id",
      row.fn.countAll<number>().as("tries"),
      row.fn.max(SCORE).as("best"),
      row.fn.min<number | null>("played_at").filterWhere(DOES_THE_WORK).as("doneAt"),
    ])
    .execute();
  const byPupil = new Map(totals.map((total) => [total.pupil_id, total]));
  return {
    isFor: (pupil) => for_everyone === 1 || assignees.has(pupil),
    extraTimeOf: (pupil) => timesFrom(Math.max(pupil.extra_percent, assignees.get(pupil.id) ?? 0)),
    progressOf(pupil) {
      const { tries = 0, best, doneAt = null } = byPupil.get(pupil) ?? {};
      return { pupil, tries, best, state: stateOfWork(tries, doneAt ?? undefined, due ?? undefined) };
    },
  };
}
