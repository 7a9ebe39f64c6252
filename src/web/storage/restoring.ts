import { message } from "../../core/message.ts";
import { accept, refuse, type Outcome } from "../../core/outcome.ts";
import { BACKUP_LIMITS, type Backup } from "../../files/backup.ts";
import { tooLarge } from "../../files/encodings/too-large.ts";
import { LONGEST_NAME, type Profile } from "../../files/profile.ts";
import { tidy } from "../../files/encodings/text.ts";
import { compareNames } from "../ui/language/intl.ts";
import { checkCollection, mergeCollection, type CheckedCollection } from "./restoring-collection.ts";
import { volumes$ } from "./volumes.ts";
import { placeArrivals, type Placed, type PossibleTwins } from "./arrivals.ts";
import { dropSnapshotFrom, startingWith, storageFaultOf, write, type WriteTransaction } from "./database.ts";
import type { Player } from "./identity.ts";
import { inWorker } from "./in-worker.ts";
import { learnerOf, longFolds$ } from "./learners.ts";
import { mergeLists } from "./lists.ts";
import { isPupil, mended, player$ } from "./profiles.ts";
import { followJoin, moveRun } from "./joining.ts";
import { mergeRun, saveLeftovers } from "./saving.ts";
import { ownedBy, type StoredRun } from "./stored-run.ts";
import { readRecords, type BackupRecords } from "./backup-records.ts";
import { verifies } from "./backups.ts";
import { yieldingToPage, type OnProgress } from "./yielding.ts";

/** In bytes. A smaller file is read sooner than a worker would start. */
const LARGE_FILE = 250_000;
/** Reading, storing and folding each fill an equal part of the progress bar. */
const STAGES = ["reading", "storing", "folding"] as const;
const RUNS_BETWEEN_SHARES = 50;

export interface Restored {
  readonly added: number;
  readonly known: number;
  /** How many lists and hand-ins were missing. */
  readonly lists: number;
  readonly handIns: number;
  /** Who else is in it than the one now playing. */
  readonly others: readonly Profile[];
  readonly possibleTwins: readonly PossibleTwins[];
}

async function playersHere(writing: WriteTransaction): Promise<readonly Player[]> {
  const profiles = (await writing.objectStore("profiles").getAll()).map(mended);
  const byTime = writing.objectStore("runs").index("byTime");
  return Promise.all(
    profiles.map(async (profile) => ({
      profile,
      runs: new Set(await byTime.getAllKeys(startingWith(profile.id))),
    })),
  );
}

function playersIn({ profiles, runs }: Backup): readonly Player[] {
  const runsOf = new Map(profiles.map(({ id }) => [id, new Set<string>()]));
  for (const { profile, replay } of runs) runsOf.get(profile)?.add(replay.id);
  return profiles.map((profile) => ({
    profile: { ...profile, name: tidy(profile.name).slice(0, LONGEST_NAME) },
    runs: runsOf.get(profile.id) ?? new Set(),
  }));
}

/** Stores the profiles as they are to be, and moves the runs that are here already and change hands. */
async function mergeProfiles(writing: WriteTransaction, backup: Backup): Promise<Placed> {
  const here = await playersHere(writing);
  const placed = placeArrivals(here, playersIn(backup));
  const store = writing.objectStore("profiles");
  const staying = new Set(placed.players.map(({ profile }) => profile.id));
  for (const { id } of here.map(({ profile }) => profile).filter((one) => !staying.has(one.id))) {
    await dropSnapshotFrom(writing, id);
    await store.delete(id);
  }
  const ownerHere = new Map(here.flatMap(({ profile, runs }) => [...runs].map((id) => [id, profile.id])));
  for (const { profile, runs } of placed.players) {
    const gained = [...runs].filter((id) => ownerHere.has(id) && ownerHere.get(id) !== profile.id);
    await Promise.all(gained.map((id) => moveRun(writing, id, profile.id)));
    if (!here.some((before) => before.profile === profile)) await store.put(profile);
  }
  return placed;
}

interface Merged extends Placed, Pick<Restored, "added" | "known" | "lists" | "handIns"> {
  /** This browser had no runs yet. */
  readonly wasEmpty: boolean;
}

function merge(
  backup: BackupRecords,
  collection: CheckedCollection,
  onProgress: OnProgress,
): Promise<Merged> {
  const records = backup.runs;
  return write(async (writing) => {
    const wasEmpty = (await writing.objectStore("runs").count()) === 0;
    const placed = await mergeProfiles(writing, backup);
    let added = 0;
    for (const [index, record] of records.entries()) {
      if (index % RUNS_BETWEEN_SHARES === 0) onProgress(index / records.length);
      const profile = placed.owners.get(record.profile) ?? record.profile;
      added += Number(await mergeRun(writing, ownedBy(profile, record), verifies));
      if (isPupil(profile)) await writing.objectStore("outbox").put(true, record.id);
    }
    const lists = await mergeLists(writing, backup.lists ?? []);
    const handIns = await mergeCollection(writing, collection);
    return { ...placed, added, lists, handIns, known: records.length - added, wasEmpty };
  });
}

/** A new device takes over the backup's sound, and its player unless someone in it has taken their name here. */
function takeOver({ current, volumes }: Backup, arrived: readonly Profile[], owners: Placed["owners"]): void {
  volumes$.next(volumes);
  const hasChosen = arrived.some(({ id, name }) => id === player$.value.id && name !== "");
  if (!hasChosen) player$.next(arrived.find(({ id }) => id === owners.get(current)) ?? player$.value);
}

async function readInWorker(file: File, onProgress: OnProgress): Promise<Outcome<BackupRecords>> {
  const runs: StoredRun[] = [];
  const backup = await inWorker("readBackup", file, (news) =>
    typeof news === "number" ? onProgress(news) : runs.push(...news),
  );
  return backup.ok ? accept({ ...backup.value, runs }) : backup;
}

function readFile(file: File, onProgress: OnProgress): Promise<Outcome<BackupRecords>> {
  const inPage = (): Promise<Outcome<BackupRecords>> => readRecords(file, yieldingToPage(onProgress));
  return file.size > LARGE_FILE ? readInWorker(file, onProgress).catch(inPage) : inPage();
}

async function foldAll(profiles: readonly string[], onProgress: OnProgress): Promise<void> {
  for (const [index, id] of profiles.entries()) {
    const watching = longFolds$.subscribe(
      ({ [id]: share }) => share && onProgress((index + share) / profiles.length),
    );
    await learnerOf(id).finally(() => watching.unsubscribe());
  }
}

/** Nothing is written until the whole file has been verified, and then all of it is or none. */
export async function restoreBackup(file: File, onProgress: OnProgress): Promise<Outcome<Restored>> {
  if (file.size > BACKUP_LIMITS.bytes) return tooLarge("backup", BACKUP_LIMITS.bytes);
  const during =
    (stage: (typeof STAGES)[number]): OnProgress =>
    (share) =>
      onProgress((STAGES.indexOf(stage) + share) / STAGES.length);
  const backup = await readFile(file, during("reading"));
  if (!backup.ok) return backup;
  const collection = await checkCollection(backup.value);
  if (!collection.ok) return collection;
  try {
    await saveLeftovers();
    const { players, owners, wasEmpty, ...restored } = await merge(
      backup.value,
      collection.value,
      during("storing"),
    );
    const profiles = players.map(({ profile }) => profile).sort((a, b) => compareNames(a.name, b.name));
    for (const profile of profiles) followJoin(profile);
    const arrivedIds = new Set(owners.values());
    const arrived = profiles.filter(({ id }) => arrivedIds.has(id));
    if (wasEmpty) takeOver(backup.value, arrived, owners);
    // Now, while the player is waiting anyway, rather than when they open their progress.
    await foldAll([...arrivedIds], during("folding"));
    return accept({ ...restored, others: arrived.filter(({ id }) => id !== player$.value.id) });
  } catch (error) {
    return refuse(
      storageFaultOf(error) === "full"
        ? message("This browser’s storage is full, so the backup could not be stored.")
        : message("This browser’s storage is blocked, so the backup could not be stored."),
    );
  }
}
