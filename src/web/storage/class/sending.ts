import { BehaviorSubject, EMPTY, fromEvent, merge, startWith, switchMap, timer } from "rxjs";
import * as v from "valibot";
import type { PupilOverview } from "../../../api/replies.ts";
import { preferencesSchema } from "../../../files/profile.ts";
import { changed$ } from "../database.ts";
import { forgetOutsideDatabase } from "../forgetting.ts";
import { deleteProfile } from "../players.ts";
import { player$, PUPIL_PREFIX, storedProfiles } from "../profiles.ts";
import type { StoredRun } from "../stored-run.ts";
import { api, ask, asPupil, type Reply } from "./client.ts";
import { markSent, waitingRuns } from "./outbox.ts";
import { isSignedIn, owesSignOut$, profileOf, signedInPupil$ } from "./signed-in-pupil.ts";

export interface OutboxStatus {
  readonly waiting: readonly StoredRun[];
  /** Why they wait, if the last try failed. */
  readonly obstacle?: "unreachable" | "signed-out" | "refused" | undefined;
}

export const outboxStatus$ = new BehaviorSubject<OutboxStatus>({ waiting: [] });

/** Each device waits a little differently, so that a class does not come back in one instant. */
const RETRY = 4000 + 4000 * Math.random();

/** A run that does not fit its assignment, which the teacher may have changed, still counts as free play. */
async function send(pupil: string, { replay, assignment }: StoredRun): Promise<Reply<unknown>> {
  const options = { ...asPupil(pupil), init: { body: JSON.stringify(replay) } };
  const reply = await ask(api.runs.$post({ query: { assignment } }, options));
  const isMisfit = assignment !== undefined && !reply.ok && reply.status === 422;
  return isMisfit ? ask(api.runs.$post({ query: {} }, options)) : reply;
}

async function sendPreferences(overview: PupilOverview): Promise<void> {
  if (!isSignedIn(player$.value)) return;
  // Their own goal is kept for when the homework stops.
  const ownGoal = overview.homework && { goal: overview.comforts.goal };
  const preferences = v.parse(preferencesSchema, { ...player$.value, ...ownGoal });
  const known = v.parse(preferencesSchema, { ...profileOf(overview), ...ownGoal });
  if (JSON.stringify(preferences) === JSON.stringify(known)) return;
  const reply = await ask(api.pupil.comforts.$put({ json: preferences }, asPupil(overview.id)));
  if (reply.ok && signedInPupil$.value?.id === overview.id)
    signedInPupil$.next({ ...signedInPupil$.value, comforts: preferences });
}

/** A game that another tab still had open saves its run as it closes, and so brings back a nameless profile. */
async function deleteSignedOutPupils(): Promise<void> {
  for (const profile of await storedProfiles())
    if (profile.id.startsWith(PUPIL_PREFIX) && profile.name === "" && !isSignedIn(profile)) {
      forgetOutsideDatabase(profile.id);
      await deleteProfile(profile.id).catch(() => undefined);
    }
}

async function sendAll(): Promise<OutboxStatus> {
  await deleteSignedOutPupils();
  const overview = signedInPupil$.value;
  if (!overview) {
    if (owesSignOut$.value && (await ask(api.pupil["sign-out"].$post())).ok) owesSignOut$.next(false);
    return { waiting: [], obstacle: owesSignOut$.value ? "unreachable" : undefined };
  }
  const runs = await waitingRuns(profileOf(overview).id);
  let waiting = runs;
  let obstacle: OutboxStatus["obstacle"];
  for (const run of runs) {
    const reply = await send(overview.id, run);
    if (reply.ok) {
      await markSent(run);
      waiting = waiting.filter((other) => other !== run);
    } else if (reply.status === 413 || reply.status === 422) obstacle = "refused";
    else return { waiting, obstacle: reply.status === 401 ? "signed-out" : "unreachable" };
  }
  await sendPreferences(overview);
  return { waiting, obstacle };
}

let round: Promise<unknown> = Promise.resolve();

/** Sends all that waits, after any round that is under way. The server takes each run once, however often it comes. */
export function sendNow(): Promise<OutboxStatus> {
  const next = round.then(sendAll).then((outbox) => {
    outboxStatus$.next(outbox);
    return outbox;
  });
  round = next.catch(() => undefined);
  return next;
}

// Importing this file starts it, on any page, and it then runs for as long as the tab does.
merge(
  changed$,
  fromEvent(window, "online"),
  outboxStatus$.pipe(switchMap(({ obstacle }) => (obstacle === "unreachable" ? timer(RETRY) : EMPTY))),
)
  .pipe(startWith(undefined))
  .subscribe(() => void sendNow());
