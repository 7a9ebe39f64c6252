// Reads a class's homework and holidays.
import type { Holiday } from "../../api/replies.ts";
import type { Database } from "../database/tables.ts";
import { schoolToday } from "./days.ts";
import type { Schedule } from "./week.ts";

interface ClassSchedule extends Schedule {
  readonly holidays: readonly Holiday[];
}

/** With `only`, it leaves out every other pupil, and the groups that this one is not in. */
export async function scheduleOf(db: Database, classId: string, only?: string): Promise<ClassSchedule> {
  const rows = await db
    .selectFrom("homework")
    .selectAll()
    .where("class_id", "=", classId)
    .orderBy("created_at")
    .orderBy("first_day")
    .orderBy("id")
    .execute();
  const members = await db
    .selectFrom("homework_members")
    .innerJoin("pupils", "pupils.id", "pupil_id")
    .select(["homework_id", "pupil_id"])
    .where(only ? "pupils.id" : "class_id", "=", only ?? classId)
    .orderBy("number")
    .execute();
  const holidays = await db
    .selectFrom("holidays")
    .select(["id", "first_day as first", "last_day as last"])
    .where("class_id", "=", classId)
    .orderBy("first_day")
    .orderBy("last_day")
    .execute();
  const membersOf = (id: string): readonly string[] =>
    members.filter(({ homework_id }) => homework_id === id).map(({ pupil_id }) => pupil_id);
  const periods = rows
    .map(({ id, minutes, days, path, first_day, last_day, group_name }) => ({
      id,
      minutes,
      days,
      path: path ?? undefined,
      starts: first_day,
      ends: last_day ?? undefined,
      group: group_name === null ? undefined : { name: group_name, pupils: membersOf(id) },
    }))
    .filter(({ group }) => !only || group?.pupils.length !== 0);
  return { today: schoolToday(), periods, holidays };
}
