import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { migrate } from "../../server/database/migrations.ts";
import { openStore, type DatabaseLocation, type Store } from "../../server/database/open.ts";
import { Failure, reasonOf, wrongUsage } from "../system/failure.ts";

/** As the command line gives it. */
export interface StorageFlags {
  readonly data?: string;
  readonly database?: string;
}

export function locationOf({ data, database }: StorageFlags): DatabaseLocation {
  if (data?.trim() === "") throw wrongUsage("--data needs a folder.");
  // From the environment too, since every user of a machine can read a command line.
  const url = database ?? (data === undefined ? process.env.NIBBLE_DATABASE : undefined);
  if (url === undefined) return { kind: "sqlite", file: resolve(data ?? "nibble-data", "classroom.sqlite") };
  if (!/^postgres(ql)?:\/\//.test(url))
    throw wrongUsage(
      "--database takes an address that begins with postgres://. For SQLite, give a folder with --data.",
    );
  return { kind: "postgres", url };
}

/** Without the address's password. */
export function nameOf(location: DatabaseLocation): string {
  return location.kind === "sqlite"
    ? location.file
    : location.url.replace(/\/\/.*@/, "//").replace(/\?.*/, "");
}

function cannotUse(location: DatabaseLocation, error: unknown): Failure {
  return new Failure(`Cannot use the database ${nameOf(location)}: ${reasonOf(error)}.`);
}

/** Opens the database as it is, does the work and closes it. */
export async function withStore<Value>(
  location: DatabaseLocation,
  work: (store: Store) => Promise<Value>,
): Promise<Value> {
  let store: Store | undefined;
  try {
    store = await openStore(location);
    return await work(store);
  } catch (error) {
    throw error instanceof Failure ? error : cannotUse(location, error);
  } finally {
    await store?.db.destroy();
  }
}

/** The same, but brings it up to date first. */
export function withDatabase<Value>(
  location: DatabaseLocation,
  work: (store: Store) => Promise<Value>,
): Promise<Value> {
  return withStore(location, async (store) => {
    await migrate(store);
    return work(store);
  });
}

function isMissing(location: DatabaseLocation): boolean {
  return location.kind === "sqlite" && !existsSync(location.file);
}

export function requireDatabase(location: DatabaseLocation): void {
  if (isMissing(location))
    throw new Failure(`There is no database at ${nameOf(location)}. Say where it is with --data.`);
}

/** Whether using it would make a new class database. Asking makes nothing. */
export async function isUnused(location: DatabaseLocation): Promise<boolean> {
  if (isMissing(location)) return true;
  const tables = await withStore(location, ({ db }) => db.introspection.getTables());
  return !tables.some(({ name }) => name === "pupils");
}
