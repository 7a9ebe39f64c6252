// Every query here reads one class's latest rows off an index, so it takes no longer as the years fill the database.
import { classFindings, type RunRow } from "../../api/class-findings.ts";
import type { Class, Dashboard } from "../../api/replies.ts";
import { RECENT_RUNS } from "../../learning/learner.ts";
import { accountOf, lockedAccounts } from "../accounts/tries.ts";
import { timesFrom } from "../assignments/extra-time.ts";
import type { Database } from "../database/tables.ts";
import { markbookOf } from "./markbook.ts";
import { pupilsOf } from "../database/pupils.ts";
import { roomOfTeacher } from "./open-rooms.ts";

/** Newest first. */
export function latestRuns(db: Database, pupil: string, most: number): Promise<RunRow[]> {
  return db
    .selectFrom("runs")
    .select([
      "id",
      "played_at as at",
      "game",
      "mode",
      "options",
      "score",
      "right_answers as right",
      "wrong_answers as wrong",
      "duration",
      "evidence",
    ])
    .where("pupil_id", "=", pupil)
    .orderBy("played_at", "desc")
    .limit(most)
    .execute();
}

async function teachersOf(db: Database, { id }: Class): Promise<Pick<Dashboard, "owner" | "colleagues">> {
  const owner = await db.selectFrom("classes").select("teacher_id").where("id", "=", id).executeTakeFirst();
  const colleagues = await db
    .selectFrom("class_colleagues")
    .select("teacher_id")
    .where("class_id", "=", id)
    .orderBy("teacher_id")
    .execute();
  return { owner: owner?.teacher_id ?? "", colleagues: colleagues.map(({ teacher_id }) => teacher_id) };
}

export async function dashboardOf(
  db: Database,
  group: Class,
  teacher: string,
  mostAssignments: number,
): Promise<Dashboard> {
  const classmates = await pupilsOf(db, group.id).select(["extra_percent", "awaits_printing"]).execute();
  const locked = await lockedAccounts(db);
  const played = [];
  for (const { extra_percent, awaits_printing, ...pupil } of classmates) {
    const status = {
      ...pupil,
      isLockedOut: locked.has(accountOf("pupil", pupil.id)),
      lacksCard: awaits_printing === 1,
      extraTime: timesFrom(extra_percent),
    };
    played.push([status, await latestRuns(db, pupil.id, RECENT_RUNS)] as const);
  }
  const { assignments } = await markbookOf(db, group.id, teacher, mostAssignments + 1);
  return {
    ...group,
    ...(await teachersOf(db, group)),
    ...classFindings(played),
    assignments: assignments.slice(0, mostAssignments),
    hasOlder: assignments.length > mostAssignments,
    live: await roomOfTeacher(db, teacher, group.id),
  };
}
