// Older games from another device can show that a later one was a repeat, or hold a miss that breaks a row of right
// answers. A fold then gives less than before. So a device keeps the most that it has shown, and never shows less.
import { keepRewards } from "../../learning/earnings.ts";
import { dropSnapshotFrom, type WriteTransaction } from "./database.ts";
import type { Snapshot } from "./stored-run.ts";

/** It lies before every run, so no change to a run drops it. Deleting the player does. */
const BEFORE_ALL = -Infinity;

export function keptAmong(snapshots: readonly Snapshot[]): Snapshot | undefined {
  return snapshots.find(({ through }) => through === BEFORE_ALL);
}

/** Adds to what is kept. `shown` holds nothing but rewards, and gains those that were kept already. */
export async function keep(
  writing: WriteTransaction,
  profile: string,
  shown: Snapshot["learner"],
): Promise<void> {
  const snapshots = writing.objectStore("learners");
  const kept = await snapshots.get([profile, BEFORE_ALL]);
  if (kept) keepRewards(shown.earnings, kept.learner.earnings);
  await snapshots.put({ profile, through: BEFORE_ALL, edition: "kept", learner: shown });
}

/** For a profile that is joined to another, and so goes. */
export async function handOverRewards(writing: WriteTransaction, from: string, to: string): Promise<void> {
  const kept = await writing.objectStore("learners").get([from, BEFORE_ALL]);
  if (kept) await keep(writing, to, kept.learner);
  await dropSnapshotFrom(writing, from);
}
