import { verify } from "../../core/verify.ts";
import { writeBackups, type Backup } from "../../files/backup.ts";
import { GAMES } from "../../games/list.ts";
import { allHandIns, allTasks } from "./collection.ts";
import { volumes$ } from "./volumes.ts";
import { download } from "../ui/download.ts";
import { dayOf, isoDay } from "./calendar.ts";
import { read } from "./database.ts";
import { allLists } from "./lists.ts";
import { guest, player$ } from "./profiles.ts";
import { allProfiles } from "./players.ts";
import { remindedAt$ } from "./reminder.ts";
import { saveLeftovers, unsaved } from "./saving.ts";
import { isStoredRun, type RunTest } from "./stored-run.ts";
import { yieldingToPage, type OnProgress } from "./yielding.ts";

export const verifies: RunTest = ({ replay }) => verify(GAMES, replay).ok;

export interface Gathered {
  readonly backup: Backup;
  /** Records that do not verify are left out, or they would get the whole backup refused. */
  readonly damaged: number;
}

export async function gather(onProgress: OnProgress): Promise<Gathered> {
  await saveLeftovers();
  const stored = await read([], (database) => database.getAll("runs"));
  const records = [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
  const breathe = yieldingToPage(onProgress);
  const runs = [];
  for (const [index, record] of records.entries()) {
    if (isStoredRun(record) && verifies(record)) runs.push(record);
    await breathe(index + 1, records.length);
  }
  const profiles = new Map((await allProfiles()).map((profile) => [profile.id, profile]));
  for (const { profile } of runs) if (!profiles.has(profile)) profiles.set(profile, guest(profile));
  runs.sort((a, b) => a.at - b.at);
  const tasks = await allTasks();
  return {
    backup: {
      profiles: [...profiles.values()],
      current: player$.value.id,
      volumes: volumes$.value,
      lists: await allLists(),
      ...(tasks.length > 0 && { tasks, handIns: (await allHandIns()).map(({ code }) => code) }),
      runs,
    },
    damaged: records.length - runs.length,
  };
}

export function fileName(what: string, extension: string): string {
  return `nibble-${what}-${isoDay(dayOf(new Date()))}.${extension}`;
}

export async function downloadBackup(onProgress: OnProgress = () => undefined): Promise<Gathered> {
  const gathered = await gather(onProgress);
  const files = writeBackups(gathered.backup);
  for (const [index, pieces] of files.entries())
    download(
      fileName(files.length > 1 ? `backup-part-${index + 1}` : "backup", "json"),
      pieces,
      "application/json",
    );
  remindedAt$.next(Date.now());
  return gathered;
}
