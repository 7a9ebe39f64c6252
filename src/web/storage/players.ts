// What players do with their profiles. A game needs none of it.
import type { Profile } from "../../files/profile.ts";
import { compareNames } from "../ui/language/intl.ts";
import {
  dropSnapshotFrom,
  startingWith,
  storageFault$,
  storageFaultOf,
  write,
  type WriteTransaction,
} from "./database.ts";
import { forgetOutsideDatabase } from "./forgetting.ts";
import { forgetSeat } from "./live-seat.ts";
import { idsOf, joinedProfile } from "./identity.ts";
import { handOverRewards } from "./kept-rewards.ts";
import { guest, isPupil, mended, player$, storedProfiles } from "./profiles.ts";
import { unsaved } from "./saving.ts";
import { ownedBy } from "./stored-run.ts";
import { withWardrobeOf } from "../../files/joining-wardrobes.ts";

/** By name, with the present player among them. */
export async function allProfiles(player = player$.value): Promise<readonly Profile[]> {
  const stored = await storedProfiles();
  const all = stored.some(({ id }) => id === player.id) ? stored : [...stored, player];
  return all.toSorted((a, b) => compareNames(a.name, b.name));
}

/** Another tab may have bought something since this one read the profile. */
function store(profile: Profile): Promise<Profile> {
  return write(async (writing) => {
    const profiles = writing.objectStore("profiles");
    const old = await profiles.get(profile.id);
    const joined = withWardrobeOf(profile, old && mended(old));
    await profiles.put(joined);
    return joined;
  });
}

export async function saveProfile(profile: Profile): Promise<void> {
  const stored = await store(profile);
  if (profile.id === player$.value.id) player$.next(stored);
}

/** It holds at once, and for this visit even if storage refuses it. */
export function changePlayer(change: Partial<Profile>): void {
  const player = withWardrobeOf({ ...player$.value, ...change }, player$.value);
  player$.next(player);
  store(player).then(
    (stored) => player$.value === player && stored !== player && player$.next(stored),
    (error: unknown) => storageFault$.next(storageFaultOf(error)),
  );
}

export async function deleteProfile(id: string): Promise<void> {
  const formerIds = await write(async (writing) => {
    const stored = await writing.objectStore("profiles").get(id);
    const runs = writing.objectStore("runs");
    const keys = await runs.index("byTime").getAllKeys(startingWith(id));
    await Promise.all([
      ...keys.flatMap((key) => [runs.delete(key), writing.objectStore("outbox").delete(key)]),
      writing.objectStore("profiles").delete(id),
      dropSnapshotFrom(writing, id),
    ]);
    return (stored && mended(stored).formerIds) ?? [];
  });
  // A pupil who was joined to this player may have signed in again since.
  for (const own of [id, ...formerIds.filter((former) => !isPupil(former))]) forgetOutsideDatabase(own);
  if (id !== player$.value.id) return;
  forgetSeat();
  player$.next((await storedProfiles())[0] ?? guest());
}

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
    await handOverRewards(writing, goneId, id);
    await Promise.all([profiles.put(profile), profiles.delete(goneId)]);
    return profile;
  });
  followJoin(joined);
  if ([fromId, into.id].includes(player$.value.id)) player$.next(joined);
}
