import { Migrator, sql, type ColumnDefinitionBuilder, type Kysely, type Migration } from "kysely";
import type { Store } from "./open.ts";

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

const key: Column = (column) => column.primaryKey();
const needed: Column = (column) => column.notNull();
const unique: Column = (column) => column.notNull().unique();
const mayBelongTo =
  (table: string): Column =>
  (column) =>
    column.references(`${table}.id`).onDelete("cascade");
const belongsTo =
  (table: string): Column =>
  (column) =>
    mayBelongTo(table)(column).notNull();

async function first({ schema }: Kysely<unknown>): Promise<void> {
  const steps = [
    schema
      .createTable("teachers")
      .addColumn("id", "text", key)
      .addColumn("name", "text", needed)
      .addColumn("name_key", "text", unique)
      .addColumn("password_hash", "text", needed),
    schema
      .createTable("classes")
      .addColumn("id", "text", key)
      .addColumn("teacher_id", "text", belongsTo("teachers"))
      .addColumn("name", "text", needed)
      .addColumn("code", "text", unique)
      .addColumn("leaderboard", "integer", needed)
      .addColumn("created_at", "bigint", needed),
    schema.createIndex("classes_by_teacher").on("classes").column("teacher_id"),
    schema
      .createTable("pupils")
      .addColumn("id", "text", key)
      .addColumn("class_id", "text", belongsTo("classes"))
      .addColumn("number", "integer", needed)
      .addColumn("name", "text", needed)
      .addColumn("passcode_hash", "text", needed)
      .addColumn("comforts", "text", needed)
      .addUniqueConstraint("pupils_by_class", ["class_id", "number"]),
    schema
      .createTable("assignments")
      .addColumn("id", "text", key)
      .addColumn("class_id", "text", belongsTo("classes"))
      .addColumn("title", "text", needed)
      .addColumn("game", "text", needed)
      .addColumn("mode", "text", needed)
      .addColumn("variant", "text", needed)
      .addColumn("due", "bigint")
      .addColumn("goal", "integer")
      .addColumn("for_everyone", "integer", needed)
      .addColumn("created_at", "bigint", needed)
      .addColumn("options", "text", needed)
      .addColumn("task", "text", needed),
    schema.createIndex("assignments_by_class").on("assignments").columns(["class_id", "created_at"]),
    schema
      .createTable("assignees")
      .addColumn("assignment_id", "text", belongsTo("assignments"))
      .addColumn("pupil_id", "text", belongsTo("pupils"))
      .addColumn("extra_percent", "integer", needed)
      .addPrimaryKeyConstraint("assignees_key", ["assignment_id", "pupil_id"]),
    schema.createIndex("assignees_by_pupil").on("assignees").column("pupil_id"),
    schema
      .createTable("runs")
      .addColumn("pupil_id", "text", belongsTo("pupils"))
      .addColumn("id", "text", needed)
      .addColumn("assignment_id", "text", (column) =>
        column.references("assignments.id").onDelete("set null"),
      )
      .addColumn("played_at", "bigint", needed)
      .addColumn("origin", "text", needed)
      .addColumn("game", "text", needed)
      .addColumn("mode", "text", needed)
      .addColumn("options", "text", needed)
      .addColumn("score", "integer", needed)
      .addColumn("right_answers", "integer", needed)
      .addColumn("wrong_answers", "integer", needed)
      .addColumn("duration", "integer", needed)
      .addColumn("moves", "integer", needed)
      .addColumn("is_whole", "integer", needed)
      .addColumn("evidence", "text", needed)
      .addPrimaryKeyConstraint("runs_key", ["pupil_id", "id"]),
    schema.createIndex("runs_by_time").on("runs").columns(["pupil_id", "played_at"]),
    schema.createIndex("runs_by_assignment").on("runs").columns(["assignment_id", "pupil_id"]),
    schema
      .createTable("replays")
      .addColumn("pupil_id", "text", needed)
      .addColumn("run_id", "text", needed)
      .addColumn("replay", "text", needed)
      .addPrimaryKeyConstraint("replays_key", ["pupil_id", "run_id"])
      .addForeignKeyConstraint("replays_run", ["pupil_id", "run_id"], "runs", ["pupil_id", "id"], (link) =>
        link.onDelete("cascade"),
      ),
    schema
      .createTable("sessions")
      .addColumn("token_hash", "text", key)
      .addColumn("teacher_id", "text", mayBelongTo("teachers"))
      .addColumn("pupil_id", "text", mayBelongTo("pupils"))
      .addColumn("expires_at", "bigint", needed),
    schema.createIndex("sessions_by_pupil").on("sessions").column("pupil_id"),
    schema.createIndex("sessions_by_expiry").on("sessions").column("expires_at"),
    schema
      .createTable("invitations")
      .addColumn("token_hash", "text", key)
      .addColumn("expires_at", "bigint", needed),
    schema
      .createTable("sign_in_tries")
      .addColumn("account", "text", key)
      .addColumn("tries", "integer", needed)
      .addColumn("expires_at", "bigint", needed),
  ];
  for (const step of steps) await step.execute();
}

/** In order. Released ones never change. */
export const MIGRATIONS: Readonly<Record<string, Migration>> = { "001": { up: first } };
export const LATEST = Object.keys(MIGRATIONS).at(-1) ?? "";

/** Any number that no other program on the same database would choose. */
const LOCK = 1978_1978;

/**
 * Of servers that start together, one migrates and the others wait. Kysely's own lock comes only after it has made its
 * tables, and on SQLite holds only within one process.
 */
export function migrate({ db, kind }: Store): Promise<void> {
  const [begin, commit, undo] =
    kind === "sqlite"
      ? ["begin immediate", "commit", "rollback"]
      : [
          `select pg_advisory_lock(${LOCK})`,
          `select pg_advisory_unlock(${LOCK})`,
          `select pg_advisory_unlock(${LOCK})`,
        ];
  return db.connection().execute(async (connection) => {
    await sql.raw(begin).execute(connection);
    const provider = { getMigrations: () => Promise.resolve({ ...MIGRATIONS }) };
    const { error } = await new Migrator({ db: connection, provider }).migrateToLatest();
    await sql.raw(error ? undo : commit).execute(connection);
    if (!error) return;
    const isNewer = error instanceof Error && error.message.includes("previously executed migration");
    throw isNewer ? new Error("a newer release has used it; update Nibble Arcade") : (error as Error);
  });
}
