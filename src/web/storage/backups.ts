import { accept, refuse, type Outcome } from "../../core/outcome.ts";
import { verify } from "../../core/verify.ts";
import { BACKUP_LIMITS, readBackup, writeBackup, type Backup } from "../../files/backup.ts";
import { tooLarge } from "../../files/json.ts";
import { gameNamed, GAMES } from "../../games/list.ts";
import { volumes$ } from "../audio/volumes.ts";
import { download } from "../sharing/download.ts";
import { dayOf, isoDay } from "./calendar.ts";
import { read, troubleOf, write } from "./database.ts";
import { allProfiles, guest, mended, player$ } from "./profiles.ts";
import { remindedAt$ } from "./reminder.ts";
import { mergeRun, saveLeftovers, unsaved } from "./saving.ts";
import { isSound, toStored } from "./stored-run.ts";

export type OnProgress = (done: number, all: number) => void;

const RUNS_IN_A_BREATH = 20;

/** Lets the page draw now and then. A message, since a hidden tab's timers fire only once a second. */
function breathing(onProgress: OnProgress): (done: number, all: number) => Promise<void> {
  return async (done, all) => {
    if (done % RUNS_IN_A_BREATH !== 0) return;
    onProgress(done, all);
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(undefined);
    });
    port1.close();
  };
}

export interface Gathered {
  readonly backup: Backup;
  /** Records that do not verify are left out, or they would get the whole backup refused. */
  readonly damaged: number;
}

export async function gather(onProgress: OnProgress): Promise<Gathered> {
  await saveLeftovers();
  const stored = await read([], (database) => database.getAll("runs"));
  const records = [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
  const breathe = breathing(onProgress);
  const runs = [];
  for (const [index, record] of records.entries()) {
    if (isSound(record) && verify(GAMES, record.replay).ok) runs.push(record);
    await breathe(index + 1, records.length);
  }
  const profiles = new Map((await allProfiles()).map((profile) => [profile.id, profile]));
  for (const { profile } of runs) if (!profiles.has(profile)) profiles.set(profile, guest(profile));
  runs.sort((a, b) => a.at - b.at);
  return {
    backup: { profiles: [...profiles.values()], current: player$.value.id, volumes: volumes$.value, runs },
    damaged: records.length - runs.length,
  };
}

export function fileName(what: string, extension: string): string {
  return `nibble-${what}-${isoDay(dayOf(new Date()))}.${extension}`;
}

export async function downloadBackup(onProgress: OnProgress = () => undefined): Promise<Gathered> {
  const gathered = await gather(onProgress);
  download(fileName("backup", "json"), writeBackup(gathered.backup), "application/json");
  remindedAt$.next(Date.now());
  return gathered;
}

export interface Restored {
  readonly added: number;
  readonly known: number;
}

/** A profile that is here already keeps its name and colour, unless it is still a guest. */
function merge({ profiles, runs }: Backup): Promise<Restored & { readonly wasEmpty: boolean }> {
  const records = runs.map((run) => toStored(gameNamed(run.replay.game), run));
  return write(async (writing) => {
    const store = writing.objectStore("profiles");
    const wasEmpty = (await writing.objectStore("runs").count()) === 0;
    for (const profile of profiles) {
      const here = await store.get(profile.id);
      if (!here || mended(here).name === "") await store.put(profile);
    }
    let added = 0;
    for (const record of records) added += Number(await mergeRun(writing, record));
    return { added, known: records.length - added, wasEmpty };
  });
}

/** Nothing is written until the whole file has been verified, and then all of it is or none. */
export async function restoreBackup(file: File, onProgress: OnProgress): Promise<Outcome<Restored>> {
  if (file.size > BACKUP_LIMITS.bytes) return tooLarge("backup", BACKUP_LIMITS.bytes);
  const backup = await readBackup(new Uint8Array(await file.arrayBuffer()), breathing(onProgress));
  if (!backup.ok) return backup;
  try {
    const { wasEmpty, ...restored } = await merge(backup.value);
    const playing = wasEmpty ? backup.value.current : player$.value.id;
    player$.next((await allProfiles()).find(({ id }) => id === playing) ?? player$.value);
    if (wasEmpty) volumes$.next(backup.value.volumes);
    return accept(restored);
  } catch (error) {
    return refuse(`This browser’s storage is ${troubleOf(error)}, so the backup could not be stored.`);
  }
}
