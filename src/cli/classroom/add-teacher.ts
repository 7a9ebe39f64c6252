import * as v from "valibot";
import { named, PASSWORD } from "../../api/requests.ts";
import { ROSTER_LIMITS } from "../../files/rosters/names.ts";
import { COSTS, hashOf } from "../../server/accounts/secrets.ts";
import { keyOf, putTeacher } from "../../server/accounts/teachers.ts";
import type { DatabaseLocation } from "../../server/database/open.ts";
import { Failure, wrongUsage } from "../system/failure.ts";
import { openPrompt, type Prompt } from "../system/prompt.ts";
import { isUnused, locationOf, nameOf, withDatabase, type StorageFlags } from "./store.ts";

/** The first line of standard input or, at a terminal, what is typed twice and never shown. */
async function readPassword(prompt: Prompt): Promise<string> {
  const password = await prompt.secret("Password: ");
  if (password.length < PASSWORD.shortest || password.length > PASSWORD.longest)
    throw new Failure(
      `A password has from ${PASSWORD.shortest} to ${PASSWORD.longest} characters. Nothing was changed.`,
    );
  if (prompt.isTerminal && (await prompt.secret("Once more: ")) !== password)
    throw new Failure("The two differ. Nothing was changed.");
  return password;
}

async function confirmNewDatabase(prompt: Prompt, location: DatabaseLocation): Promise<void> {
  console.error(`There is no class database at ${nameOf(location)}`);
  if (!(await prompt.confirm("Make a new, empty one?")))
    throw new Failure("Nothing was changed. Give the same --data or --database as the server has.");
}

/** Gives whether there is such a teacher, whose password may then be replaced. */
async function confirmReset(prompt: Prompt, location: DatabaseLocation, name: string): Promise<boolean> {
  const teacher = await withDatabase(location, ({ db }) =>
    db.selectFrom("teachers").select("name").where("name_key", "=", keyOf(name)).executeTakeFirst(),
  );
  if (!teacher) return false;
  console.error(`${teacher.name} already has an account. Whoever gets the new password gets their classes.`);
  if (!(await prompt.confirm("Replace their password?")))
    throw new Failure("Nothing was changed. To add another teacher, choose another name.");
  return true;
}

export async function addTeacher(typedName: string, options: StorageFlags): Promise<void> {
  const location = locationOf(options);
  const checked = v.safeParse(named, { name: typedName });
  if (!checked.success) throw wrongUsage(`A teacher's name has from 1 to ${ROSTER_LIMITS.name} characters.`);
  const { name } = checked.output;
  const isNewDatabase = await isUnused(location);

  const prompt = openPrompt();
  let mayReset = !prompt.isTerminal;
  let password: string;
  try {
    if (prompt.isTerminal && isNewDatabase) await confirmNewDatabase(prompt, location);
    else if (prompt.isTerminal) mayReset = await confirmReset(prompt, location, name);
    password = await readPassword(prompt);
  } finally {
    prompt.close();
  }

  const hash = await hashOf(password, COSTS.password);
  const isNew = await withDatabase(location, ({ db }) =>
    db.transaction().execute(async (writing) => {
      const { isNew } = await putTeacher(writing, name, hash);
      if (!isNew && !mayReset) throw new Failure(`Someone has just added ${name}. Nothing was changed.`);
      return isNew;
    }),
  );
  console.log(
    isNew
      ? `Added the teacher ${name}, in ${nameOf(location)}`
      : `Changed the password of ${name}, in ${nameOf(location)}`,
  );
  if (isNewDatabase)
    console.log("That database is new. If your server has another, name it with --data or --database.");
}
