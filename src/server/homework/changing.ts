// Sets, changes and stops homework. Each takes effect from this week, and leaves past weeks as they were.
import type { HomeworkDetails } from "../../api/requests.ts";
import type { Day } from "../../core/daily.ts";
import { message } from "../../core/message.ts";
import { quote } from "../../core/outcome.ts";
import { weekOf } from "../../core/weeks.ts";
import { PATHS } from "../../games/paths.ts";
import { newId } from "../accounts/secrets.ts";
import type { Database, Tables } from "../database/tables.ts";
import { found, refusal } from "../http/refusal.ts";
import { checkInClass } from "../database/pupils.ts";
import { schoolToday } from "./days.ts";

const MOST_AT_ONCE = 50;

type Row = Tables["homework"];

function checkedStart(starts: Day, monday: Day): Day {
  if (starts < monday) throw refusal(400, message("Homework cannot start in a week that is over."));
  return starts;
}

function columnsOf(details: HomeworkDetails): Pick<Row, "minutes" | "days" | "path" | "group_name"> {
  const { minutes, days, path, group } = details;
  if (path !== undefined && !PATHS.some(({ id }) => id === path))
    throw refusal(400, message("There is no path called {name}.", { name: quote(path) }));
  return { minutes, days, path: path ?? null, group_name: group?.name ?? null };
}

async function addMembers(
  writing: Database,
  { id: homework_id, class_id }: Pick<Row, "id" | "class_id">,
  { group }: HomeworkDetails,
): Promise<void> {
  if (!group) return;
  await checkInClass(writing, class_id, group.pupils);
  const members = [...new Set(group.pupils)].map((pupil_id) => ({ homework_id, pupil_id }));
  await writing.insertInto("homework_members").values(members).execute();
}

/** Copies it, if it has past weeks, to a row that ends on the Sunday before `monday`. Gives it as it was. */
async function keepPastWeeks(writing: Database, classId: string, id: string, monday: Day): Promise<Row> {
  // A write to the row holds off anyone else who is changing it.
  await writing.updateTable("homework").set({ id }).where("id", "=", id).execute();
  const query = writing
    .selectFrom("homework")
    .selectAll()
    .where("id", "=", id)
    .where("class_id", "=", classId)
    .where("last_day", "is", null);
  const old = found(await query.executeTakeFirst(), "homework");
  if (old.first_day >= monday) return old;
  const past = { ...old, id: newId(), last_day: monday - 1 };
  await writing.insertInto("homework").values(past).execute();
  await writing
    .updateTable("homework_members")
    .set({ homework_id: past.id })
    .where("homework_id", "=", id)
    .execute();
  return old;
}

/** Gives its id. */
export function setHomework(db: Database, class_id: string, details: HomeworkDetails): Promise<string> {
  const today = schoolToday();
  const first_day = checkedStart(details.starts ?? today, weekOf(today));
  const row = { ...columnsOf(details), id: newId(), class_id, first_day, created_at: Date.now() };
  return db.transaction().execute(async (writing) => {
    const others = await writing
      .selectFrom("homework")
      .select("id")
      .where("class_id", "=", class_id)
      .where("last_day", "is", null)
      .execute();
    if (others.length >= MOST_AT_ONCE)
      throw refusal(
        400,
        message("A class can have homework for up to {most} groups. Stop one first.", { most: MOST_AT_ONCE }),
      );
    await writing.insertInto("homework").values(row).execute();
    await addMembers(writing, row, details);
    return row.id;
  });
}

export function changeHomework(
  db: Database,
  classId: string,
  id: string,
  details: HomeworkDetails,
): Promise<void> {
  const monday = weekOf(schoolToday());
  return db.transaction().execute(async (writing) => {
    const old = await keepPastWeeks(writing, classId, id, monday);
    const { starts = old.first_day } = details;
    const first_day = starts === old.first_day ? Math.max(starts, monday) : checkedStart(starts, monday);
    await writing
      .updateTable("homework")
      .set({ ...columnsOf(details), first_day })
      .where("id", "=", id)
      .execute();
    await writing.deleteFrom("homework_members").where("homework_id", "=", id).execute();
    await addMembers(writing, old, details);
  });
}

export function stopHomework(db: Database, classId: string, id: string): Promise<void> {
  return db.transaction().execute(async (writing) => {
    await keepPastWeeks(writing, classId, id, weekOf(schoolToday()));
    await writing.deleteFrom("homework").where("id", "=", id).execute();
  });
}
