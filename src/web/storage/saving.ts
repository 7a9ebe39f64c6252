import { isFurtherAlong } from "../../core/record.ts";
import { changed$, dropSnapshotFrom, showStorageFault, write, type WriteTransaction } from "./database.ts";
import { IS_PACKAGE, localStore } from "./keeping.ts";
import { isPupil, ownerFor } from "./profiles.ts";
import { isStoredRun, ownedBy, type RunTest, type StoredRun } from "./stored-run.ts";

const SPARE = "nibble-arcade:spare:";

/** Runs on their way into the database, and those that it would not take. Pages show them with the rest. */
export const unsaved = new Map<string, StoredRun>();

function withLocalStorage<Value>(work: (storage: Storage) => Value): Value | undefined {
  try {
    return work(localStore());
  } catch {
    return undefined;
  }
}

/** A closing tab does not wait for the database, but it does finish a write to local storage. */
export function keepSpare(run: StoredRun): void {
  withLocalStorage((storage) => storage.setItem(SPARE + run.id, JSON.stringify(run)));
}

function spareAt(key: string): StoredRun | undefined {
  const spare = withLocalStorage((storage): unknown => JSON.parse(storage.getItem(key) ?? ""));
  return isStoredRun(spare) ? spare : undefined;
}

export function spares(): readonly StoredRun[] {
  const keys =
    withLocalStorage((storage) => Object.keys(storage).filter((key) => key.startsWith(SPARE))) ?? [];
  return keys.map(spareAt).filter((spare) => spare !== undefined);
}

export function removeSpare(id: string): void {
  withLocalStorage((storage) => storage.removeItem(SPARE + id));
}

/** Adds a run, or replaces a copy that is damaged or had not got as far. Says whether it did. */
export async function mergeRun(
  writing: WriteTransaction,
  run: StoredRun,
  isWhole: RunTest = () => true,
): Promise<boolean> {
  const runs = writing.objectStore("runs");
  const old: unknown = await runs.get(run.id);
  const isMissing = !isStoredRun(old) || !isWhole(old);
  if (!isMissing && !isFurtherAlong(run.replay, old.replay)) return false;
  const kept = isMissing ? run : ownedBy(old.profile, run);
  await Promise.all([runs.put(kept), dropSnapshotFrom(writing, kept.profile, kept.at)]);
  return true;
}

async function store(run: StoredRun): Promise<void> {
  unsaved.set(run.id, run);
  await write(async (writing) => {
    await mergeRun(writing, ownedBy(await ownerFor(writing, run.profile), run));
    if (isPupil(run.profile)) await writing.objectStore("outbox").put(true, run.id);
  });
  if (unsaved.get(run.id) === run) unsaved.delete(run.id);
  const spare = spareAt(SPARE + run.id);
  if (spare && !isFurtherAlong(spare.replay, run.replay)) removeSpare(run.id);
}

/** The run is in `unsaved`, so pages have more to show and a pupil's outbox has more to send. */
function reportRefusal(error: unknown): void {
  showStorageFault(error);
  changed$.next();
}

/** Never fails: a run that cannot be stored stays in `unsaved`, and the player is told. */
export async function saveRun(run: StoredRun): Promise<void> {
  keepSpare(run);
  await store(run).catch(reportRefusal);
}

/** Stores what closed tabs left behind, and tries again with what storage refused. */
export async function saveLeftovers(): Promise<void> {
  const strangers = spares().filter(({ id }) => !unsaved.has(id));
  await Promise.all([
    ...[...unsaved.values()].map((run) => store(run).catch(() => undefined)),
    ...strangers.map((run) => store(run).catch(reportRefusal)),
  ]);
}

let askedToPersist = IS_PACKAGE;

/** Asks the browser not to clear the data when space runs short. Firefox puts the question to the player. */
export function askToPersist(): void {
  if (askedToPersist || !("storage" in navigator)) return;
  askedToPersist = true;
  navigator.storage.persist().catch(() => undefined);
}
