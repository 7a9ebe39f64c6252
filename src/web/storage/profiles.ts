import { BehaviorSubject, finalize, merge, switchMap, tap, type Observable } from "rxjs";
import * as v from "valibot";
import { profileSchema, type Profile } from "../../files/profile.ts";
import { read, type WriteTransaction } from "./database.ts";
import { newId } from "./id.ts";
import { remembered } from "./remembered.ts";

/** The profile of a pupil who signs in to a class has their id after this. */
export const PUPIL_PREFIX = "pupil-";

export function isPupil(id: string): boolean {
  return id.startsWith(PUPIL_PREFIX);
}

export function guest(id = newId()): Profile {
  return { id, name: "", colour: "white" };
}

/** Who is playing. It is known without waiting for the database, which a guest enters with their first run. */
export const player$ = remembered("player", profileSchema, guest());

/** A damaged profile becomes a guest again, so that its runs stay in reach. */
export function mended(record: Profile): Profile {
  const { id } = record;
  return v.is(profileSchema, record) ? record : guest(id);
}

export async function storedProfiles(): Promise<readonly Profile[]> {
  return (await read([], (database) => database.getAll("profiles"))).map(mended);
}

/** Makes the remembered player agree with the database, since a browser may clear either without the other. */
export async function settlePlayer(): Promise<void> {
  // Remembered at once, so that a second tab is the same guest.
  player$.next(player$.value);
  const stored = await storedProfiles();
  const player = stored.find(({ id }) => id === player$.value.id);
  // A pupil who signed in while storage was full is not in it.
  if (player || !isPupil(player$.value.id)) player$.next(player ?? stored[0] ?? player$.value);
}

/** Whose page is open, if it was set up for one player. It keeps their looks, whoever another tab chooses. */
export const pageOwner$ = new BehaviorSubject<Profile | undefined>(undefined);

/**
 * Keeps `owner$` up to date for a page that was set up for one player, with their speed, questions and set work. Another
 * tab's choice takes over only from a guest who never played.
 */
export function followOwner(owner$: BehaviorSubject<Profile>): Observable<unknown> {
  const following$ = player$.pipe(
    switchMap(storedProfiles),
    tap((stored) => {
      const { id, name } = owner$.value;
      if (isPupil(id)) return;
      const found = stored.find((one) => one.id === id || one.formerIds?.includes(id));
      const wasDeleted = name !== "" && id !== player$.value.id;
      owner$.next(found ?? (wasDeleted ? guest(id) : player$.value));
    }),
  );
  return merge(following$, owner$.pipe(tap((owner) => pageOwner$.next(owner)))).pipe(
    finalize(() => pageOwner$.next(undefined)),
  );
}

/**
 * The id to store a run under. No run is ever without a profile: if its own was joined to another while it was being
 * played, it goes there, and if that was deleted, to the guest.
 */
export async function ownerFor(writing: WriteTransaction, id: string): Promise<string> {
  const store = writing.objectStore("profiles");
  if (await store.count(id)) return id;
  const heirs = isPupil(id) ? [] : (await store.getAll()).map(mended).filter((one) => !isPupil(one.id));
  const owner =
    heirs.find(({ formerIds }) => formerIds?.includes(id)) ??
    (id === player$.value.id ? player$.value : heirs.find(({ name }) => name === "")) ??
    guest(id);
  await store.put(owner);
  return owner.id;
}
