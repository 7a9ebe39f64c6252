import { BehaviorSubject } from "rxjs";
import type { Learner } from "../../learning/learner.ts";
import { read, startingWith } from "./database.ts";
import { inWorker } from "./in-worker.ts";
import { unsaved } from "./saving.ts";
import { absorbRun, after, foldIntoSnapshot, latest, OUTSIDE_SNAPSHOT } from "./snapshots.ts";
import type { Snapshot, StoredRun } from "./stored-run.ts";
import { yieldingToPage } from "./yielding.ts";

/** Up to so many runs are folded sooner than a worker would start. */
const SHORT_FOLD = 40;

/** By profile, the share of a long fold that is done, for as long as it goes on. */
export const longFolds$ = new BehaviorSubject<Readonly<Record<string, number | undefined>>>({});

const underWay = new Map<string, Promise<void>>();

function showShare(profile: string, share: number | undefined): void {
  longFolds$.next({ ...longFolds$.value, [profile]: share });
}

/** All who ask meanwhile share one worker. What it cannot do is left to the page. */
function foldInWorker(profile: string): Promise<void> {
  const folding =
    underWay.get(profile) ??
    inWorker("fold", profile, (share) => showShare(profile, share))
      .catch(() => undefined)
      .finally(() => underWay.delete(profile));
  underWay.set(profile, folding);
  return folding;
}

interface Stored {
  readonly snapshot: Snapshot;

  /** The runs that come after the snapshot. */
  readonly rest: readonly StoredRun[];
}

function look(profile: string, most?: number): Promise<Stored> {
  return read<Stored>({ snapshot: latest([], profile), rest: [] }, async (database) => {
    const reading = database.transaction(["learners", "runs"]);
    const snapshot = latest(await reading.objectStore("learners").getAll(startingWith(profile)), profile);
    const rest = await reading.objectStore("runs").index("byTime").getAll(after(snapshot), most);
    return { snapshot, rest };
  });
}

async function foldRest(profile: string, { snapshot, rest }: Stored): Promise<Learner> {
  const { learner, through } = snapshot;
  const waiting = [...unsaved.values()].filter((run) => run.profile === profile && run.at > through);
  const runs = [...rest.filter(({ id }) => !unsaved.has(id)), ...waiting].sort((a, b) => a.at - b.at);
  const breathe = yieldingToPage((share) => showShare(profile, share));
  for (const [index, run] of runs.entries()) {
    absorbRun(learner, run);
    // With storage full, a whole history is folded here each time.
    if (runs.length > SHORT_FOLD) await breathe(index + 1, runs.length);
  }

  return learner;
}

/** The fold of all a player's runs. A stored snapshot saves folding any run twice, and is dropped when its past changes. */
export async function learnerOf(profile: string): Promise<Learner> {
  await underWay.get(profile);
  try {
    const stored = await look(profile, SHORT_FOLD + 1);
    if (stored.rest.length <= OUTSIDE_SNAPSHOT.most) return await foldRest(profile, stored);
    const isLong = stored.rest.length > SHORT_FOLD;
    if (isLong) {
      showShare(profile, longFolds$.value[profile] ?? 0);
      await foldInWorker(profile);
    }
    await foldIntoSnapshot(profile, (share) => isLong && showShare(profile, share));
    return await foldRest(profile, await look(profile));
  } finally {
    if (!underWay.has(profile)) showShare(profile, undefined);
  }
}
