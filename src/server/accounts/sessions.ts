import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { message } from "../../core/message.ts";
import type { Database } from "../database/tables.ts";
import { refusal } from "../http/refusal.ts";
import { digest, newToken } from "./secrets.ts";

/** Each has a cookie of its own, so that a teacher can try a card without being signed out. */
const ROLES = {
  teacher: { cookie: "nibble_teacher", column: "teacher_id", hours: 12 },
  pupil: { cookie: "nibble_pupil", column: "pupil_id", hours: 7 * 24 },
} as const;

export type Role = keyof typeof ROLES;

export function giveCookie(context: Context, name: string, token: string, hours: number): void {
  const secure = ["Origin", "X-Forwarded-Proto"].some((header) =>
    context.req.header(header)?.startsWith("https"),
  );
  setCookie(context, name, token, {
    httpOnly: true,
    sameSite: "Strict",
    secure,
    path: "/",
    maxAge: hours * 3600,
  });
}

export async function signOut(db: Database, context: Context, role: Role): Promise<void> {
  const token = getCookie(context, ROLES[role].cookie);
  if (token === undefined) return;
  await db.deleteFrom("sessions").where("token_hash", "=", digest(token)).execute();
  deleteCookie(context, ROLES[role].cookie, { path: "/" });
}

export async function signIn(db: Database, context: Context, role: Role, id: string): Promise<void> {
  const { cookie, column, hours } = ROLES[role];
  const token = newToken();
  const now = Date.now();
  const replaced = digest(getCookie(context, cookie) ?? "");
  await db.deleteFrom("sessions").where("token_hash", "=", replaced).execute();
  await db
    .insertInto("sessions")
    .values({ token_hash: digest(token), [column]: id, expires_at: now + hours * 3_600_000 })
    .execute();
  giveCookie(context, cookie, token, hours);
}

/** The id of whoever is signed in in that role, or else a 401. */
export async function signedIn(db: Database, context: Context, role: Role): Promise<string> {
  const { cookie, column } = ROLES[role];
  const session = await db
    .selectFrom("sessions")
    .select(column)
    .where("token_hash", "=", digest(getCookie(context, cookie) ?? ""))
    .where("expires_at", ">", Date.now())
    .executeTakeFirst();
  const id = session?.[column];
  // A device says whose runs it is sending, in case another tab has signed someone else in.
  const meant = role === "pupil" ? context.req.header("Nibble-Pupil") : undefined;
  if (!id || (meant ?? id) !== id)
    throw refusal(
      401,
      role === "pupil"
        ? message("You are not signed in as a pupil.")
        : message("You are not signed in as a teacher."),
    );
  return id;
}
