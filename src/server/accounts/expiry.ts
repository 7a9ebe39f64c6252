// What has expired is of no use, and some of it is personal, such as the hash of an address.
import type { Database } from "../database/tables.ts";

const EXPIRING = ["sessions", "sign_in_tries", "known_keys", "invitations"] as const;
const EVERY = 60_000;

async function deleteExpired(db: Database): Promise<void> {
  const now = Date.now();
  for (const table of EXPIRING) {
    // Looking first spares an idle server from writing.
    const any = db.selectFrom(table).select("expires_at").where("expires_at", "<", now).limit(1);
    if (await any.executeTakeFirst()) await db.deleteFrom(table).where("expires_at", "<", now).execute();
  }
}

/** While the database is away, it waits for the next time. */
export function keepDeletingExpired(db: Database): void {
  void deleteExpired(db)
    .catch(() => undefined)
    .finally(() => setTimeout(() => keepDeletingExpired(db), EVERY).unref());
}
