// Links that work once: for the first teacher, for a colleague, and for a new password.
import { message } from "../../core/message.ts";
import type { Database, Tables } from "../database/tables.ts";
import { refusal } from "../http/refusal.ts";
import { COSTS, digest, hashOf, newToken } from "./secrets.ts";
import { hasTeachers, keyOf, putTeacher } from "./teachers.ts";
import { accountOf, knowDevice } from "./tries.ts";

const DAY = 86_400_000;
const DAYS_FOR_A_COLLEAGUE = 7;

type Purpose = Partial<Pick<Tables["invitations"], "invited_by" | "teacher_id">>;

interface NewAccount {
  readonly token: string;
  readonly name: string;
  readonly password: string;
  readonly deviceKey?: string | undefined;
}

/** Gives the link's token. Without a purpose it makes the first teacher. */
export async function invite(db: Database, purpose: Purpose = {}): Promise<string> {
  const token = newToken();
  const now = Date.now();
  const days = purpose.invited_by && !purpose.teacher_id ? DAYS_FOR_A_COLLEAGUE : 1;

  await db
    .insertInto("invitations")
    .values({ token_hash: digest(token), expires_at: now + days * DAY, ...purpose })
    .execute();
  return token;
}

/** Gives the teacher's id. `nameFor` says whose password it sets, or throws, which leaves the link unspent. */
async function spend(
  db: Database,
  { token, password, deviceKey }: Omit<NewAccount, "name">,
  nameFor: (writing: Database, purpose: Purpose | undefined) => Promise<string>,
): Promise<string> {
  const hash = await hashOf(password, COSTS.password);
  return db.transaction().execute(async (writing) => {
    const purpose = await writing
      .deleteFrom("invitations")
      .where("token_hash", "=", digest(token))
      .where("expires_at", ">", Date.now())
      .returning(["invited_by", "teacher_id"])
      .executeTakeFirst();
    const name = await nameFor(writing, purpose);
    const { id } = await putTeacher(writing, name, hash);
    await knowDevice(writing, { account: accountOf("teacher", keyOf(name)), deviceKey });
    return id;
  });
}

export function makeFirstTeacher(db: Database, account: NewAccount): Promise<string> {
  return spend(db, account, async (writing, purpose) => {
    if (purpose && !(await hasTeachers(writing))) return account.name;
    throw refusal(
      401,
      message(
        "This link has been used, or is over a day old. Sign in, or start the server again for a new one.",
      ),
    );
  });
}

export function makeColleague(db: Database, account: NewAccount): Promise<string> {
  return spend(db, account, async (writing, purpose) => {
    if (!purpose?.invited_by || purpose.teacher_id)
      throw refusal(
        401,
        message("This link has been used, or is over a week old. Sign in, or ask for a new link."),
      );
    // Writing to these rows holds off anyone else who is joining under the same name.
    await writing.updateTable("teachers").set({ is_admin: 1 }).where("is_admin", "=", 1).execute();
    const namesake = writing.selectFrom("teachers").select("id").where("name_key", "=", keyOf(account.name));
    if (await namesake.executeTakeFirst())
      throw refusal(
        409,
        message("A colleague signs in with that name already. Add your first name or an initial."),
      );
    return account.name;
  });
}

export function resetPassword(db: Database, reset: Omit<NewAccount, "name">): Promise<string> {
  return spend(db, reset, async (writing, purpose) => {
    const teacher = writing
      .selectFrom("teachers")
      .select("name")
      .where("id", "=", purpose?.teacher_id ?? "");
    const { name } = (await teacher.executeTakeFirst()) ?? {};
    if (name === undefined)
      throw refusal(
        401,
        message("This link has been used, or is over a day old. Sign in, or ask for a new link."),
      );
    return name;
  });
}
