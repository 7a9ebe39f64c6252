import { plainText } from "../../files/hand-ins/label.ts";
import { flag, type Database } from "../database/tables.ts";
import { newId } from "./secrets.ts";
import { accountOf, forgetTriesAndKeys } from "./tries.ts";

export function keyOf(name: string): string {
  return plainText(name).toLowerCase();
}

export async function hasTeachers(db: Database): Promise<boolean> {
  return (await db.selectFrom("teachers").select("id").limit(1).executeTakeFirst()) !== undefined;
}

export async function hasAdmin(db: Database): Promise<boolean> {
  return (
    (await db.selectFrom("teachers").select("id").where("is_admin", "=", 1).executeTakeFirst()) !== undefined
  );
}

/** In place of any other, whose links stop working. */
export async function setAdmin(writing: Database, id: string): Promise<void> {
  await writing.updateTable("teachers").set({ is_admin: 0 }).execute();
  await writing.updateTable("teachers").set({ is_admin: 1 }).where("id", "=", id).execute();
  await writing.deleteFrom("invitations").where("invited_by", "<>", id).execute();
}

/** Adds a teacher, or gives one a new password and signs them out everywhere. The first is the admin. */
export async function putTeacher(
  db: Database,
  name: string,
  passwordHash: string,
): Promise<{ readonly id: string; readonly isNew: boolean }> {
  const fresh = { id: newId(), name, name_key: keyOf(name), password_hash: passwordHash };
  await db
    .insertInto("teachers")
    .values({ ...fresh, is_admin: flag(!(await hasTeachers(db))) })
    .onConflict((conflict) => conflict.column("name_key").doUpdateSet({ password_hash: passwordHash }))
    .execute();
  const { id } = await db
    .selectFrom("teachers")
    .select("id")
    .where("name_key", "=", fresh.name_key)
    .executeTakeFirstOrThrow();
  await db.deleteFrom("sessions").where("teacher_id", "=", id).execute();
  // Links that they gave out go too, since someone else may have known the old password.
  await db
    .deleteFrom("invitations")
    .where((row) => row("invited_by", "is", null).or("invited_by", "=", id).or("teacher_id", "=", id))
    .execute();
  await forgetTriesAndKeys(db, [accountOf("teacher", fresh.name_key)]);
  return { id, isNew: id === fresh.id };
}
