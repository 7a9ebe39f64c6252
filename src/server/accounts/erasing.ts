// Runs are nearly all of what a class holds. They go a few at a time, since SQLite does nothing else while it deletes.
import { leaveNoTrace, type Store } from "../database/open.ts";
import type { PupilIds } from "../database/pupils.ts";
import type { Database } from "../database/tables.ts";
import { leaveHomeworkGroups } from "../database/homework-groups.ts";
import { accountOf, forgetTries, forgetTriesAndKeys } from "./tries.ts";

const RUNS_AT_ONCE = 50;

async function eraseRuns(db: Database, pupils: PupilIds): Promise<void> {
  const someRuns = db
    .selectFrom("runs")
    .select(["pupil_id", "id"])
    .where("pupil_id", "in", pupils)
    .limit(RUNS_AT_ONCE)
    .$asTuple("pupil_id", "id");
  const deletion = db.deleteFrom("runs").where((row) => row(row.refTuple("pupil_id", "id"), "in", someRuns));
  for (;;) {
    const { numDeletedRows } = await deletion.executeTakeFirstOrThrow();
    if (numDeletedRows < RUNS_AT_ONCE) return;
  }
}

/** Deleting a pupil's row takes all else that is theirs, but their tries are counted under a hash. */
async function eraseRunsAndTries(db: Database, pupils: PupilIds): Promise<void> {
  await eraseRuns(db, pupils);
  const accounts = (await pupils.execute()).map(({ id }) => accountOf("pupil", id));
  if (accounts.length > 0) await forgetTries(db, accounts);
}

/** What was set for one pupil alone is about them, and its title may well name them. Others' marks in it must stay. */
async function eraseOwnWork(db: Database, pupil: string): Promise<void> {
  const assigned = db.selectFrom("assignees").select("assignment_id");
  await db
    .deleteFrom("assignments")
    .where("for_everyone", "=", 0)
    .where("is_live", "=", 0)
    .where("id", "in", assigned.where("pupil_id", "=", pupil))
    .where("id", "not in", assigned.where("pupil_id", "<>", pupil))
    .where((row) =>
      row.not(
        row.exists(row.selectFrom("runs").select("runs.id").whereRef("assignment_id", "=", "assignments.id")),
      ),
    )
    .execute();
  await leaveHomeworkGroups(db, pupil);
}

/** The class itself goes last, and takes the rest with it. So an erasure that fails midway can be asked for again. */
export async function eraseClass(store: Store, id: string): Promise<void> {
  const { db } = store;
  await eraseRunsAndTries(db, db.selectFrom("pupils").select("id").where("class_id", "=", id));
  await db.deleteFrom("classes").where("id", "=", id).execute();
  await leaveNoTrace(store);
}

export async function erasePupil(store: Store, id: string): Promise<void> {
  const { db } = store;
  await eraseRunsAndTries(db, db.selectFrom("pupils").select("id").where("id", "=", id));
  await db.transaction().execute(async (writing) => {
    await eraseOwnWork(writing, id);
    await writing.deleteFrom("pupils").where("id", "=", id).execute();
  });
  await leaveNoTrace(store);
}

/** Their classes would go with them, so while they own any it erases nothing, and gives those classes' names. */
export async function eraseTeacher(store: Store, id: string): Promise<readonly string[]> {
  const owned = await store.db.transaction().execute(async (writing) => {
    // The lock holds off anyone who is giving them a class. On SQLite, the transaction does.
    const teacher = writing.selectFrom("teachers").select("name_key").where("id", "=", id);
    const { name_key } = await (
      store.kind === "postgres" ? teacher.forUpdate() : teacher
    ).executeTakeFirstOrThrow();
    const classes = await writing.selectFrom("classes").select("name").where("teacher_id", "=", id).execute();
    if (classes.length > 0) return classes;
    await forgetTriesAndKeys(writing, [accountOf("teacher", name_key)]);
    await writing.deleteFrom("teachers").where("id", "=", id).execute();
    return [];
  });
  await leaveNoTrace(store);
  return owned.map(({ name }) => name);
}
