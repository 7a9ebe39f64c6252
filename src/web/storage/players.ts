// What players do with their profiles. A game needs none of it.
import type { Profile } from "../../files/profile.ts";
import { compareNames } from "../ui/language/intl.ts";
import { dropSnapshotFrom, showStorageFault, startingWith, write } from "./database.ts";
import { forgetOutsideDatabase } from "./forgetting.ts";
import { forgetSeat } from "./live-seat.ts";
import { guest, isPupil, mended, player$, storedProfiles } from "./profiles.ts";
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
    showStorageFault,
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
