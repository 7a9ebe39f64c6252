import type { SelectQueryBuilder } from "kysely";
import type { Pupil } from "../../api/replies.ts";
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
