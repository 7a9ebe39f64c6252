import { BehaviorSubject } from "rxjs";
import type { PupilOverview } from "../../../api/replies.ts";
import { showStorageFault } from "../database.ts";
import { forgetOutsideDatabase } from "../forgetting.ts";
import { deleteProfile, saveProfile } from "../players.ts";
import { guest, player$, storedProfiles } from "../profiles.ts";
import { saveLeftovers } from "../saving.ts";
import { api, ask, asPupil, type Reply } from "./client.ts";
import { noteTeachersLeft } from "./list-agreements.ts";
import { deviceKey } from "./device-key.ts";
import { forgetSeat } from "../live-seat.ts";
import { sendNow } from "./sending.ts";
import { goalSetIn, owesSignOut$, profileOf, signedInPupil$ } from "./signed-in-pupil.ts";

export interface Credentials {
  readonly classCode: string;
  readonly pupilId: string;
  readonly passcode: string;
  /** From the QR code, on a card that has one. */
  readonly cardKey?: string | undefined;
}

/** The last pupil on this page was erased, so that My class can say why it has signed them out. */
export const wasErased$ = new BehaviorSubject(false);

/** Makes the pupil the one who is playing on this device. */
export async function selectPupil(overview: PupilOverview): Promise<void> {
  const known = profileOf(overview);
  if (player$.value.id === known.id) return;
  const stored = (await storedProfiles()).find(({ id }) => id === known.id);
  const profile = { ...(stored ?? known), ...goalSetIn(overview) };
  player$.next(profile);
  await saveProfile(profile).catch(showStorageFault);
}

export async function signIn(credentials: Credentials): Promise<Reply<unknown>> {
  // First, or an earlier pupil's late sign-out could end this sign-in.
  await sendNow();
  const accepted = await ask(
    api.pupil["sign-in"].$post({ json: { ...credentials, deviceKey: deviceKey() } }),
  );
  if (!accepted.ok) return accepted;
  const overview = await ask(api.pupil.$get({}, asPupil(credentials.pupilId)));
  if (!overview.ok) return overview;
  owesSignOut$.next(false);
  wasErased$.next(false);
  await selectPupil(overview.value);
  signedInPupil$.next(overview.value);
  noteTeachersLeft();
  void sendNow();
  return overview;
}

/** How many runs signing out now would lose, after one more try to send them. */
export async function unsentRuns(): Promise<number> {
  await saveLeftovers();
  return (await sendNow()).waiting.length;
}

/** Takes all that is the pupil's off this device, whether or not the server can be reached. */
export async function signOut(overview: PupilOverview): Promise<void> {
  const { id } = profileOf(overview);
  forgetOutsideDatabase(id);
  forgetSeat();
  // Where storage is blocked, they were only ever in memory.
  await deleteProfile(id).catch((error: unknown) => {
    showStorageFault(error);
    player$.next(guest());
  });
  owesSignOut$.next(true);
  signedInPupil$.next(null);
  await sendNow();
}

/**
 * A pupil whom the teacher has erased goes from this device too, unless that would lose a run.
 * Says whether they were erased, or nothing if the server did not answer.
 */
export async function leaveIfErased(overview: PupilOverview): Promise<boolean | undefined> {
  const known = await ask(api.pupil.known[":pupil"].$get({ param: { pupil: overview.id } }));
  if (known.ok) return false;
  if (known.status !== 404) return undefined;
  wasErased$.next(true);
  if ((await unsentRuns()) === 0) await signOut(overview);
  return true;
}
