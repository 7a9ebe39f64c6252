import type { SelectQueryBuilder } from "kysely";
import type { Pupil } from "../../api/replies.ts";
import { message } from "../../core/message.ts";
import { refusal } from "../http/refusal.ts";
import type { Database, Tables } from "./tables.ts";

export type PupilIds = SelectQueryBuilder<Tables, "pupils", { id: string }>;

/** A class's pupils, by number. */
export function pupilsOf(db: Database, classId: string): SelectQueryBuilder<Tables, "pupils", Pupil> {
  return db
    .selectFrom("pupils")
    .select(["id", "name", "number"])
    .where("class_id", "=", classId)
    .orderBy("number");
}

export async function checkInClass(db: Database, classId: string, pupils: readonly string[]): Promise<void> {
  const inClass = new Set((await pupilsOf(db, classId).execute()).map(({ id }) => id));
  if (!pupils.every((id) => inClass.has(id)))
    throw refusal(400, message("One of those pupils is not in this class."));
}
