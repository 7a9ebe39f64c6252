// Folds stored runs into a player's snapshot, in the page or in a worker.
import type { Replay } from "../../core/replay.ts";
import { verify } from "../../core/verify.ts";
import { gameNamed, GAMES } from "../../games/list.ts";
import { PATHS } from "../../games/paths.ts";
import { FITTED } from "../../learning/constants.ts";
import { foldRun } from "../../learning/folding.ts";
import { newLearner, type Learner } from "../../learning/learner.ts";
import { timeOf } from "./calendar.ts";
import { dropSnapshotFrom, startingWith, writeQuietly, type WriteTransaction } from "./database.ts";
import { isOfKnownMode } from "./known.ts";
import { isStoredRun, type Snapshot, type StoredRun } from "./stored-run.ts";

/** A snapshot that was folded in any other way is made again. Raise the number when the fold's code changes. */
const EDITION = [8, new Intl.DateTimeFormat().resolvedOptions().timeZone, ...Object.values(FITTED)].join();

/** The latest runs stay out of the snapshot, since one of them may still be going in another tab. */
export const OUTSIDE_SNAPSHOT = { least: 4, most: 10 };

/** Pages cannot read or write while a batch is folded, so it is small. */
const BATCH = 50;

/** On the calendar that the player had then, so that travelling changes nothing. */
function startOf({ startedAt, today }: Replay): number {
  const start = new Date(startedAt);
  return (
    timeOf(start) + (start.getTimezoneOffset() - (today?.behindUtc ?? start.getTimezoneOffset())) / (24 * 60)
  );
}

function absorbReplay(learner: Learner, replay: Replay): void {
  foldRun(learner, PATHS, gameNamed(replay.game), replay, startOf(replay));
}

/** Only a damaged record can fail, and then it teaches nothing. */
export function absorbRun(learner: Learner, run: unknown): void {
  try {
    if (isStoredRun(run) && isOfKnownMode(run)) absorbReplay(learner, run.replay);
  } catch (error) {
    if (verify(GAMES, (run as StoredRun).replay).ok) throw error;
  }
}

export function latest(snapshots: readonly Snapshot[], profile: string): Snapshot {
  const found = snapshots.findLast(({ edition }) => edition === EDITION);
  return found ?? { profile, edition: EDITION, through: -Infinity, learner: newLearner() };
}

export function after({ profile, through }: Snapshot): IDBKeyRange {
  return IDBKeyRange.bound([profile, through], [profile, Infinity], true);
}

/** Of a player's runs, how many there are, and how many the snapshot that reaches to `through` holds. */
interface Position {
  readonly through: number;
  readonly done: number;
  readonly all: number;
}

async function positionOf(writing: WriteTransaction, snapshot: Snapshot): Promise<Position> {
  const index = writing.objectStore("runs").index("byTime");
  const [all, left] = await Promise.all([
    index.count(startingWith(snapshot.profile)),
    index.count(after(snapshot)),
  ]);
  return { through: snapshot.through, done: all - left, all };
}

/**
 * In one transaction, so that no run can slip in behind it, and two tabs take turns and never fold the same run.
 * Undefined if it did not move the snapshot on. A wrong clock can date runs in the future, and each new run then drops a
 * snapshot of those. So one that stops short of now is kept too.
 */
async function foldBatch(
  writing: WriteTransaction,
  profile: string,
  last: Position | undefined,
): Promise<Position | undefined> {
  const snapshots = writing.objectStore("learners");
  const snapshot = latest(await snapshots.getAll(startingWith(profile)), profile);
  // An older run has arrived, or a tab with another edition has put its own snapshot there. They must not undo each other for ever.
  if (last && snapshot.through < last.through) return undefined;
  const index = writing.objectStore("runs").index("byTime");
  const next = await index.getAll(after(snapshot), BATCH + OUTSIDE_SNAPSHOT.least);
  const now = Date.now();
  const inThePast = next.filter(({ at }) => at <= now).at(-1 - OUTSIDE_SNAPSHOT.least);
  const through = (inThePast ?? next.at(-1 - OUTSIDE_SNAPSHOT.least))?.at;
  if (through === undefined) return undefined;
  const runs = [...next.filter(({ at }) => at < through), ...(await index.getAll([profile, through]))];
  for (const run of runs) absorbRun(snapshot.learner, run);

  await dropSnapshotFrom(writing, profile, inThePast ? -Infinity : now);
  await snapshots.put({ ...snapshot, through });
  // Counting is slow, and a fold that ends with this batch has no progress to show.
  if (!last && next.length < BATCH) return { through, done: 1, all: 1 };
  const { done, all } = last?.through === snapshot.through ? last : await positionOf(writing, snapshot);
  return { through, done: Math.min(all, done + runs.length), all };
}

/** Each batch is saved, so a fold that is cut short goes on from there. It stops where storage is full. */
export async function foldIntoSnapshot(profile: string, onProgress: (share: number) => void): Promise<void> {
  let last: Position | undefined;
  while ((last = await writeQuietly((writing) => foldBatch(writing, profile, last)).catch(() => undefined)))
    onProgress(last.done / last.all);
}
