// Sign-in tries are counted for each account, and in the database. A class shares one address, and servers share nothing else.
// Anyone can use up an account's tries. So a key that the account knows, from its card or from a device that has signed
// in to it, has tries of its own.
import { sql } from "kysely";
import { message } from "../../core/message.ts";
import type { Database } from "../database/tables.ts";
import { refusal } from "../http/refusal.ts";
import { digest } from "./secrets.ts";

const MOST_TRIES = 10;
const MINUTES = 5;
const DEVICE_IS_KNOWN_FOR = 400 * 86_400_000;

/** Tries are counted under an account's hash, with a key's after it if there is one. */
const ACCOUNT_OF_TRIES = sql<string>`substr(account, 1, 64)`;

/** A hash, since people type their password where their name should go. */
export function accountOf(role: "teacher" | "pupil", key: string): string {
  return digest(`${role} ${key}`);
}

export async function forgetTries(db: Database, accounts: readonly string[]): Promise<void> {
  await db.deleteFrom("sign_in_tries").where(ACCOUNT_OF_TRIES, "in", accounts).execute();
}

/** For a new password or card. */
export async function forgetTriesAndKeys(db: Database, accounts: readonly string[]): Promise<void> {
  await db.deleteFrom("known_keys").where("account", "in", accounts).execute();
  await forgetTries(db, accounts);
}

export async function lockedAccounts(db: Database): Promise<ReadonlySet<string>> {
  const locks = await db
    .selectFrom("sign_in_tries")
    .select(ACCOUNT_OF_TRIES.as("locked"))
    .where("tries", ">=", MOST_TRIES)
    .where("expires_at", ">", Date.now())
    .execute();
  return new Set(locks.map(({ locked }) => locked));
}

export async function knowCard(db: Database, pupil_id: string, key: string): Promise<void> {
  const account = accountOf("pupil", pupil_id);
  await db
    .insertInto("known_keys")
    .values({ account, key_hash: digest(key), pupil_id })
    .execute();
}

interface SignInTry {
  readonly account: string;
  /** So that their keys are erased with them. */
  readonly pupil?: string;
  readonly deviceKey: string | undefined;
  readonly cardKey?: string | undefined;
}

export async function knowDevice(db: Database, { account, pupil, deviceKey }: SignInTry): Promise<void> {
  if (deviceKey === undefined) return;
  const expires_at = Date.now() + DEVICE_IS_KNOWN_FOR;

  await db
    .insertInto("known_keys")
    .values({ account, key_hash: digest(deviceKey), pupil_id: pupil, expires_at })
    .onConflict((conflict) => conflict.columns(["account", "key_hash"]).doUpdateSet({ expires_at }))
    .execute();
}

async function countedUnder(db: Database, { account, cardKey, deviceKey }: SignInTry): Promise<string> {
  for (const key of [cardKey, deviceKey].filter((one) => one !== undefined)) {
    const known = await db
      .selectFrom("known_keys")
      .select(["key_hash", "expires_at"])
      .where("account", "=", account)
      .where("key_hash", "=", digest(key))
      .executeTakeFirst();
    if (known && (known.expires_at ?? Infinity) > Date.now()) return account + known.key_hash;
  }
  return account;
}

/** A try is counted before its secret is checked, so that tries sent all at once get no further. */
export async function countTry(db: Database, account: string, most: number): Promise<void> {
  const now = Date.now();
  await db.deleteFrom("sign_in_tries").where("expires_at", "<", now).execute();
  const { numInsertedOrUpdatedRows: counted } = await db
    .insertInto("sign_in_tries")
    .values({ account, tries: 1, expires_at: now + MINUTES * 60_000 })
    .onConflict((conflict) =>
      conflict
        .column("account")
        .doUpdateSet((row) => ({ tries: row("sign_in_tries.tries", "+", 1) }))
        .where("sign_in_tries.tries", "<", most),
    )
    .executeTakeFirstOrThrow();
  if (!counted)
    throw refusal(
      429,
      message("That was too many wrong tries. Wait {minutes} minutes.", { minutes: MINUTES }),
      MINUTES * 60,
    );
}

/** Takes back one try that was right, and leaves the wrong ones counted. */
export async function uncountTry(db: Database, account: string): Promise<void> {
  await db
    .updateTable("sign_in_tries")
    .set((row) => ({ tries: row("tries", "-", 1) }))
    .where("account", "=", account)
    .execute();
  await db.deleteFrom("sign_in_tries").where("account", "=", account).where("tries", "<=", 0).execute();
}

export async function limited(
  db: Database,
  attempt: SignInTry,
  isRight: () => Promise<boolean>,
): Promise<boolean> {
  const account = await countedUnder(db, attempt);
  await countTry(db, account, MOST_TRIES);
  if (!(await isRight())) return false;
  await db.deleteFrom("sign_in_tries").where("account", "=", account).execute();
  await knowDevice(db, attempt);
  return true;
}
