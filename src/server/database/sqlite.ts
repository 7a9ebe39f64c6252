import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql, SqliteDialect, type Dialect, type SqliteDatabase, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import type { Database } from "./tables.ts";

/** How long another process's lock is waited for. The whole server waits with it. */
const BUSY = 2000;

/** With `synchronous`, a commit is on the disk before it is acknowledged. With `secure_delete`, what is erased is overwritten. */
const PRAGMAS = [
  `busy_timeout = ${BUSY}`,
  "journal_mode = wal",
  "synchronous = full",
  "foreign_keys = on",
  "secure_delete = on",
];
const STATEMENTS_KEPT = 300;

/** libsql aborts the whole process over any other kind of value, where it should throw. */
function checked(values: readonly unknown[]): readonly unknown[] {
  if (values.every((value) => value === null || typeof value === "string" || Number.isFinite(value)))
    return values;
  throw new TypeError("Only text, numbers and null can be stored.");
}

const NO_CHANGES = { changes: 0, lastInsertRowid: 0 };

/**
 * A prepared statement that finds the file locked stays half run, since libsql never resets it, and then no later write
 * is committed. So the lock is always taken, and given up, by `exec`, which leaves nothing behind.
 */
function statementFor(connection: Libsql.Database, text: string): SqliteStatement {
  function control(command: string): typeof NO_CHANGES {
    // SQLite may have rolled back by itself, and a second try would hide the reason.
    if (command !== "rollback" || connection.inTransaction)
      connection.exec(command === "begin" ? "begin immediate" : command);
    return NO_CHANGES;
  }
  const statement: SqliteStatement = connection.prepare(text);
  function write(values: readonly unknown[]): ReturnType<SqliteStatement["run"]> {
    if (connection.inTransaction) return statement.run(values);
    control("begin");
    try {
      const result = statement.run(values);
      control("commit");
      return result;
    } finally {
      control("rollback");
    }
  }
  const isControl = /^(begin|commit|rollback|pragma busy_timeout)/.test(text);
  return {
    reader: statement.reader && !isControl,
    all: (values) => statement.all(checked(values)),
    run: (values) => (isControl ? control(text) : write(checked(values))),
    iterate: (values) => statement.iterate(checked(values)),
  };
}

/** Two processes that make the file together can find it locked, and that step does not wait by itself. */
async function opened(file: string, tries = 20): Promise<Libsql.Database> {
  const database = new Libsql(file);
  try {
    for (const pragma of PRAGMAS) database.exec(`pragma ${pragma}`);
    return database;
  } catch (error) {
    database.close();
    if (tries === 0 || !String(error).includes("locked")) throw error;
    await sleep(Math.random() * 200);
    return opened(file, tries - 1);
  }
}

export async function sqliteDialect(file: string): Promise<Dialect> {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const connection = await opened(file);
  // Each statement holds memory that the garbage collector cannot see, so they are used again.
  const statements = new Map<string, SqliteStatement>();
  const database: SqliteDatabase = {
    close: () => connection.close(),
    prepare(text) {
      if (statements.size > STATEMENTS_KEPT) statements.clear();
      const statement = statements.get(text) ?? statementFor(connection, text);
      statements.set(text, statement);
      return statement;
    },
  };
  return new SqliteDialect({ database });
}

/** Empties the log, which still holds the pages of what was erased. While a backup reads it, that is tried again each second. */
export async function emptyLog(db: Database): Promise<void> {
  const { rows } = await db.connection().execute(async (connection) => {
    await sql`pragma busy_timeout = 0`.execute(connection);
    return sql<{ busy: number }>`pragma wal_checkpoint(truncate)`
      .execute(connection)
      .finally(() => sql.raw(`pragma busy_timeout = ${BUSY}`).execute(connection));
  });
  if (rows[0]?.busy) setTimeout(() => void emptyLog(db).catch(() => undefined), 1000).unref();
}
