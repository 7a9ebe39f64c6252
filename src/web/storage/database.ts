import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from "idb";
import { BehaviorSubject, Subject } from "rxjs";
import type { Day } from "../../core/daily.ts";
import type { TaskRecord } from "../../files/hand-ins/task-record.ts";
import type { SavedList } from "../../files/lists/saved-list.ts";
import type { Profile } from "../../files/profile.ts";
import type { MarkedHandIn } from "../../tasks/marking.ts";
import { IS_PACKAGE } from "./keeping.ts";
import type { Snapshot, StoredAward, StoredRun } from "./stored-run.ts";

/** Bests, charts and streaks are read off the indexes, so there is no total for two tabs to overwrite. */
interface Schema extends DBSchema {
  profiles: { key: string; value: Profile };
  learners: { key: [profile: string, through: number]; value: Snapshot };
  /** The ids of pupils' runs that their class server does not have yet. */
  outbox: { key: string; value: true };
  lists: { key: string; value: SavedList };
  /** What a teacher has handed out and collected. */
  tasks: { key: string; value: TaskRecord };
  handIns: { key: string; value: MarkedHandIn };
  runs: {
    key: string;
    value: StoredRun;
    indexes: {
      byTime: [profile: string, at: number];
      byBoard: [profile: string, board: string, at: number];
      byScore: [profile: string, board: string, score: number, neatness: number];
      byDay: [profile: string, day: Day];
      byAward: StoredAward;
    };
  };
}

export type Database = IDBPDatabase<Schema>;
export type WriteTransaction = IDBPTransaction<Schema, StoreNames<Schema>[], "readwrite">;

type UpgradeTransaction = IDBPTransaction<Schema, StoreNames<Schema>[], "versionchange">;

export type StorageFault = "full" | "blocked";

/** What last went wrong with storage, until the player dismisses it. */
export const storageFault$ = new BehaviorSubject<StorageFault | undefined>(undefined);

/** Emits after this tab or another has written, and when a run has to be kept in memory instead. */
export const changed$ = new Subject<void>();

const otherTabs = new BroadcastChannel("nibble-arcade");
otherTabs.onmessage = () => changed$.next();

let opening: Promise<Database> | undefined;

/** Each takes the database from one version to the next. Released ones never change. */
const MIGRATIONS: readonly ((database: Database, upgrading: UpgradeTransaction) => void)[] = [
  (database) => {
    database.createObjectStore("profiles", { keyPath: "id" });
    const runs = database.createObjectStore("runs", { keyPath: "id" });
    runs.createIndex("byTime", ["profile", "at"]);
    runs.createIndex("byBoard", ["profile", "board", "at"]);
    runs.createIndex("byScore", ["profile", "board", "score", "neatness"]);
    runs.createIndex("byDay", ["profile", "day"]);
  },
  (database, upgrading) => {
    database.createObjectStore("lists", { keyPath: "id" });
    database.createObjectStore("learners", { keyPath: ["profile", "through"] });
    upgrading.objectStore("runs").createIndex("byAward", "awards", { multiEntry: true });
  },
  (database) => database.createObjectStore("outbox"),
  (database) => {
    database.createObjectStore("tasks", { keyPath: "id" });
    database.createObjectStore("handIns", { keyPath: "id" });
  },
];

async function open(): Promise<Database> {
  if (IS_PACKAGE) throw new Error("Nothing is kept");
  const database = await openDB<Schema>("nibble-arcade", MIGRATIONS.length, {
    upgrade(old, version, _, upgrading) {
      for (const migrate of MIGRATIONS.slice(version)) migrate(old, upgrading);
    },
    // A newer release in another tab is waiting to migrate it.
    blocking: () => database.close(),
  });
  return database;
}

/** Safari drops connections while a page is in the background, so a failure gets one more try on a new one. */
async function using<Value>(work: (database: Database) => Promise<Value>): Promise<Value> {
  try {
    return await work(await (opening ??= open()));
  } catch (error) {
    if (storageFaultOf(error) === "full") throw error;
    return work(await (opening = open()));
  }
}

export function storageFaultOf(error: unknown): StorageFault {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
}

export function showStorageFault(error: unknown): void {
  storageFault$.next(storageFaultOf(error));
}

/** Where storage cannot be read, pages show `fallback` and a notice. */
export async function read<Value>(
  fallback: Value,
  work: (database: Database) => Promise<Value>,
): Promise<Value> {
  try {
    return await using(work);
  } catch {
    storageFault$.next("blocked");
    return fallback;
  }
}

/** All or nothing: if it fails, it throws and the old data is as it was. */
export function writeQuietly<Value>(work: (writing: WriteTransaction) => Promise<Value>): Promise<Value> {
  return using(async (database) => {
    const writing = database.transaction([...database.objectStoreNames], "readwrite");
    const abort = (error: unknown): never => {
      if (!writing.error) writing.abort();
      throw writing.error ?? error;
    };
    const [result] = await Promise.all([work(writing).catch(abort), writing.done]);
    return result;
  });
}

/** The same, and then every page in every tab reads again. */
export async function write<Value>(work: (writing: WriteTransaction) => Promise<Value>): Promise<Value> {
  const value = await writeQuietly(work);
  changed$.next();
  otherTabs.postMessage("changed");
  return value;
}

/** Drops what was folded from a player's runs, if it reaches as far as a run that has now changed. */
export function dropSnapshotFrom(writing: WriteTransaction, profile: string, at = -Infinity): Promise<void> {
  return writing.objectStore("learners").delete(IDBKeyRange.bound([profile, at], [profile, Infinity]));
}

/** Every key of an index that begins with these parts. An array sorts after any number or text. */
export function startingWith(...parts: readonly string[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []]);
}
