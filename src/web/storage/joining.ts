// Moving runs between players, and making one player of two.
import type { Profile } from "../../files/profile.ts";
import { dropSnapshotFrom, startingWith, write, type WriteTransaction } from "./database.ts";
import { idsOf, joinedProfile } from "./identity.ts";
import { guest, isPupil, mended, player$ } from "./profiles.ts";
import { unsaved } from "./saving.ts";
import { ownedBy } from "./stored-run.ts";

/** Gives a stored run to another player. What was folded from either player's runs is dropped from there on. */
export async function moveRun(writing: WriteTransaction, id: string, to: string): Promise<void> {
  const runs = writing.objectStore("runs");
  const run = await runs.get(id);
  if (!run || run.profile === to) return;
  await Promise.all([
    runs.put(ownedBy(to, run)),
    dropSnapshotFrom(writing, run.profile, run.at),
    dropSnapshotFrom(writing, to, run.at),
  ]);
}

/** Brings what this tab holds in memory into line with a profile that others may have been joined to. */
export function followJoin(joined: Profile): void {
  const isJoined = (id: string): boolean => id === joined.id || (!isPupil(id) && idsOf(joined).includes(id));
  for (const run of unsaved.values())
    if (run.profile !== joined.id && isJoined(run.profile)) unsaved.set(run.id, ownedBy(joined.id, run));
  if (isJoined(player$.value.id)) player$.next(joined);
}

/** For one person who has come to have two profiles. The second gains the first one's runs, pins and settings. */
export async function joinProfiles(fromId: string, into: Profile): Promise<void> {
  const joined = await write(async (writing) => {
    const profiles = writing.objectStore("profiles");
    const other = (await profiles.get(fromId)) ?? guest(fromId);
    const kept = (await profiles.get(into.id)) ?? into;
    // Signing out would take a pupil's profile off the device, with runs that their class never had.
    const [id, goneId] = isPupil(into.id) ? [fromId, into.id] : [into.id, fromId];
    const both = joinedProfile(mended(kept), mended(other));
    const profile = { ...both, id, formerIds: idsOf(both).filter((former) => former !== id) };
    const moving = await writing.objectStore("runs").index("byTime").getAllKeys(startingWith(goneId));
    await Promise.all(moving.map((run) => moveRun(writing, run, id)));
    await dropSnapshotFrom(writing, goneId);
    await Promise.all([profiles.put(profile), profiles.delete(goneId)]);
    return profile;
  });
  followJoin(joined);
  if ([fromId, into.id].includes(player$.value.id)) player$.next(joined);
}
