import * as v from "valibot";
import { profileSchema, type Profile } from "../../files/profile.ts";
import { forgetFrom, read, startingWith, write, type Writing } from "./database.ts";
import { newId } from "./id.ts";
import { kept } from "./kept.ts";
import { ownedBy } from "./stored-run.ts";

export function guest(id = newId()): Profile {
  return { id, name: "", colour: "white" };
}

/** Who is playing. It is known without waiting for the database, which a guest enters with their first run. */
export const player$ = kept("player", profileSchema, guest());

/** A damaged profile becomes a guest again, so that its runs stay in reach. */
export function mended(record: Profile): Profile {
  const { id } = record;
  return v.is(profileSchema, record) ? record : guest(id);
}

async function storedProfiles(): Promise<readonly Profile[]> {
  return (await read([], (database) => database.getAll("profiles"))).map(mended);
}

/** By name, with the present player among them. */
export async function allProfiles(player = player$.value): Promise<readonly Profile[]> {
  const stored = await storedProfiles();
  const all = stored.some(({ id }) => id === player.id) ? stored : [...stored, player];
  return all.toSorted((a, b) => a.name.localeCompare(b.name));
}

/** Makes the remembered player agree with the database, since a browser may clear either without the other. */
export async function settlePlayer(): Promise<void> {
  // Remembered at once, so that a second tab is the same guest.
  player$.next(player$.value);
  const stored = await storedProfiles();
  const player = stored.find(({ id }) => id === player$.value.id) ?? stored[0];
  if (player) player$.next(player);
}

/** No run is ever without a profile, even one that was deleted in another tab while it was being played. */
export async function ensureProfile(writing: Writing, id: string): Promise<void> {
  const profiles = writing.objectStore("profiles");
  if (!(await profiles.count(id))) await profiles.put(id === player$.value.id ? player$.value : guest(id));
}

export async function saveProfile(profile: Profile): Promise<void> {
  await write((writing) => writing.objectStore("profiles").put(profile));
  if (profile.id === player$.value.id) player$.next(profile);
}

export async function deleteProfile(id: string): Promise<void> {
  await write(async (writing) => {
    const runs = writing.objectStore("runs");
    const keys = await runs.index("byTime").getAllKeys(startingWith(id));
    await Promise.all([
      ...keys.map((key) => runs.delete(key)),
      writing.objectStore("profiles").delete(id),
      forgetFrom(writing, id),
    ]);
  });
  if (id === player$.value.id) player$.next((await storedProfiles())[0] ?? guest());
}

/** For one person who has come to have two profiles, as after a restore: the first one's runs go to the second. */
export async function joinProfiles(id: string, into: Profile): Promise<void> {
  await write(async (writing) => {
    const runs = writing.objectStore("runs");
    const moving = await runs.index("byTime").getAll(startingWith(id));
    await Promise.all([
      ...moving.map((run) => runs.put(ownedBy(into.id, run))),
      writing.objectStore("profiles").delete(id),
      forgetFrom(writing, id),
      forgetFrom(writing, into.id),
    ]);
  });
  if (id === player$.value.id) player$.next(into);
}
