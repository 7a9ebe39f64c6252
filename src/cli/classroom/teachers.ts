// The commands that act on a teacher who has an account.
import type { Selectable } from "kysely";
import { quote } from "../../core/outcome.ts";
import { eraseTeacher } from "../../server/accounts/erasing.ts";
import { keyOf, setAdmin } from "../../server/accounts/teachers.ts";
import type { Store } from "../../server/database/open.ts";
import type { Tables } from "../../server/database/tables.ts";
import { Failure } from "../system/failure.ts";
import { locationOf, nameOf, requireDatabase, withDatabase, type StorageFlags } from "./store.ts";

/** `work` says what it has done. */
async function withTeacher(
  name: string,
  options: StorageFlags,
  work: (store: Store, teacher: Selectable<Tables["teachers"]>, colleagues: number) => Promise<string>,
): Promise<void> {
  const location = locationOf(options);
  requireDatabase(location);
  await withDatabase(location, async (store) => {
    const teachers = await store.db.selectFrom("teachers").selectAll().orderBy("name_key").execute();
    const named = teachers.find(({ name_key }) => name_key === keyOf(name));
    if (teachers.length === 0) throw new Failure(`There are no teachers in ${nameOf(location)}`);
    if (!named) {
      const names = teachers.map((teacher) => teacher.name).join(", ");
      throw new Failure(`No teacher is called ${quote(name)}. The teachers are: ${names}.`);
    }
    console.log(`${await work(store, named, teachers.length - 1)}, in ${nameOf(location)}`);
  });
}

export function chooseAdmin(name: string, options: StorageFlags): Promise<void> {
  return withTeacher(name, options, async ({ db }, teacher) => {
    await db.transaction().execute((writing) => setAdmin(writing, teacher.id));
    return `${teacher.name} is now the admin`;
  });
}

export function eraseAccount(name: string, options: StorageFlags): Promise<void> {
  return withTeacher(name, options, async (store, teacher, colleagues) => {
    if (teacher.is_admin && colleagues > 0)
      throw new Failure(`${teacher.name} is the admin. Choose another with set-admin first.`);
    const owned = await eraseTeacher(store, teacher.id);
    if (owned.length > 0)
      throw new Failure(
        `${teacher.name} still owns these classes: ${owned.join(", ")}. Hand them over or erase them first.`,
      );
    return `Erased ${teacher.name} and their lists`;
  });
}
