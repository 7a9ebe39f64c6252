// Opens the database's file, and the lock that stands beside it.
import { accessSync, chmodSync, chownSync, constants, existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type Libsql from "libsql";

/** How long another process's lock is waited for. The whole server waits with it. */
export const BUSY = 2000;

const PRAGMAS = [
  `busy_timeout = ${BUSY}`,
  // A commit is on the disk before it is acknowledged. Without `fullfsync`, macOS leaves it in the drive's cache.
  "synchronous = full",
  "fullfsync = on",
  "journal_mode = wal",
  "foreign_keys = on",
  // What is erased is overwritten.
  "secure_delete = on",
];

const LOCK = "-lock";

/** libsql comes ready built for most computers, but not for Windows on ARM. Imported, its failure could not be caught. */
function loadLibsql(): typeof Libsql {
  try {
    return createRequire(import.meta.url)("libsql") as typeof Libsql;
  } catch (cause) {
    if (!/Cannot find module '@libsql\/|Neon: unsupported/.test(String(cause))) throw cause;
    throw new Error(
      `no build of SQLite is installed for ${process.platform} on ${process.arch}; use PostgreSQL with --database`,
      { cause },
    );
  }
}

/** Two processes that make the file together can find it locked, and that step does not wait by itself. */
export async function openFile(file: string, pragmas = PRAGMAS, tries = 20): Promise<Libsql.Database> {
  const Database = loadLibsql();
  const database = new Database(file);
  try {
    for (const pragma of pragmas) database.exec(`pragma ${pragma}`);
    return database;
  } catch (error) {
    database.close();
    if (tries === 0 || !String(error).includes("locked")) throw error;
    await sleep(Math.random() * 200);
    return openFile(file, pragmas, tries - 1);
  }
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The first of the database's files that cannot be written, or the folder, if one cannot be made there. */
export function readOnlyPartOf(file: string): string | undefined {
  return ["", "-wal", "-shm", LOCK]
    .map((ending) => (existsSync(file + ending) ? file + ending : dirname(file)))
    .find((path) => !isWritable(path));
}

interface WriteLock {
  take(): void;
  release(): void;
  close(): void;
}

/**
 * libsql's SQLite, 3.45.1, can lose commits if one process writes while another checkpoints, which SQLite's own locks
 * allow (sqlite.org/wal.html#walresetbug, mended in 3.51.3). So both are done only under this lock. It is a transaction on
 * an empty database, which works on every system and ends when its process does.
 */
export async function openWriteLock(file: string): Promise<WriteLock> {
  const isNew = !existsSync(file + LOCK);
  const lock = await openFile(file + LOCK, [`busy_timeout = ${BUSY}`, "journal_mode = memory"]);
  if (isNew) shareOwner(file, file + LOCK);
  return {
    take() {
      if (!lock.inTransaction) lock.exec("begin immediate");
    },
    release() {
      if (lock.inTransaction) lock.exec("rollback");
    },
    close: () => lock.close(),
  };
}

/** As SQLite does for its log, so that a command run by root leaves nothing that the server cannot write. */
function shareOwner(file: string, companion: string): void {
  const { mode, uid, gid } = statSync(file);
  try {
    chmodSync(companion, mode);
    chownSync(companion, uid, gid);
  } catch {
    // Only root may give a file away, and some disks have no owners.
  }
}
