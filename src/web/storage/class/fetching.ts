import type { PupilOverview, RunIndex } from "../../../api/replies.ts";
import { REPLAYS_AT_ONCE } from "../../../api/requests.ts";
import type { Replay } from "../../../core/replay.ts";
import { readReplay } from "../../../core/verify.ts";
import { gameNamed, GAMES } from "../../../games/list.ts";
import { read, startingWith, write } from "../database.ts";
import { changePlayer } from "../players.ts";
import { player$ } from "../profiles.ts";
import { mergeRun } from "../saving.ts";
import { dailyDayOf, toStored, type StoredRun } from "../stored-run.ts";
import { api, ask, asPupil, type Reply } from "./client.ts";
import { isSignedIn, profileOf, signedInPupil$ } from "./signed-in-pupil.ts";

/** A run that was under way elsewhere when it was fetched has grown since. Only the latest few can be such. */
const MAY_HAVE_GROWN = 5;

/** Asks what is set, and takes over a name or settings that were changed elsewhere. */
export async function fetchOverview(pupil: string): Promise<Reply<PupilOverview>> {
  const reply = await ask(api.pupil.$get({}, asPupil(pupil)));
  const old = signedInPupil$.value;
  if (!reply.ok || old?.id !== pupil || JSON.stringify(old) === JSON.stringify(reply.value)) return reply;
  signedInPupil$.next(reply.value);
  const profile = profileOf(reply.value);
  if (isSignedIn(player$.value) && JSON.stringify(profile) !== JSON.stringify(profileOf(old)))
    changePlayer(profile);
  return reply;
}

function recordOf(profile: string, replay: Replay, assignment: string | undefined): StoredRun {
  const game = gameNamed(replay.game);
  return toStored(game, { profile, day: dailyDayOf(game, replay), assignment, replay });
}

function lacking(profile: string, index: RunIndex): Promise<readonly string[]> {
  return read([], async (database) => {
    const here = new Set(await database.getAllKeysFromIndex("runs", "byTime", startingWith(profile)));
    for (const [id, duration] of index.slice(0, MAY_HAVE_GROWN))
      // A shorter copy may be the one that was handed in, or have the better mark.
      if ((await database.get("runs", id))?.replay.duration !== duration) here.delete(id);
    return index.map(([id]) => id).filter((id) => !here.has(id));
  });
}

/** Brings over the runs that the pupil made on other devices, newest first. Scores and progress follow from them. */
export async function fetchRuns(overview: PupilOverview): Promise<void> {
  const { id: profile } = profileOf(overview);
  const index = await ask(api.pupil.runs.$get({ query: { with: "assignment" } }, asPupil(overview.id)));
  if (!index.ok) return;
  const ids = await lacking(profile, index.value);
  // So that an unfinished paper goes on as the work that it was begun for.
  const assignments = new Map(index.value.map(([id, , assignment]) => [id, assignment]));
  for (let at = 0; at < ids.length; at += REPLAYS_AT_ONCE) {
    const query = { ids: ids.slice(at, at + REPLAYS_AT_ONCE).join() };
    const batch = await ask(api.pupil.replays.$get({ query }, asPupil(overview.id)));
    if (!batch.ok) return;
    const replays = (batch.value as readonly unknown[]).map((one) => readReplay(GAMES, one));
    const records = replays.flatMap((replay) =>
      replay.ok ? recordOf(profile, replay.value, assignments.get(replay.value.id)) : [],
    );
    await write(async (writing) => {
      // They may have signed out since it was asked for.
      if (await writing.objectStore("profiles").count(profile))
        for (const record of records) await mergeRun(writing, record);
    });
  }
}
