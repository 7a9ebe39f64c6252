import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SqliteDialect, type Dialect, type SqliteDatabase, type SqliteStatement } from "kysely";
import Libsql from "libsql";

/** With `synchronous`, a commit is on the disk before it is acknowledged. With `secure_delete`, what is erased is overwritten. */
const PRAGMAS = [
  "busy_timeout = 5000",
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

function guarded(statement: SqliteStatement): SqliteStatement {
  return {
    reader: statement.reader,
    all: (values) => statement.all(checked(values)),
    run: (values) => statement.run(checked(values)),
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
      // SQLite may have rolled back by itself, and a second try would hide the reason.
      if (text === "rollback" && !connection.inTransaction) return guarded(connection.prepare("select 1"));
      if (statements.size > STATEMENTS_KEPT) statements.clear();
      const statement = statements.get(text) ?? guarded(connection.prepare(text));
      statements.set(text, statement);
      return statement;
    },
  };
  return new SqliteDialect({ database });
}
