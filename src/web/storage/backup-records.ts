import { accept, type Outcome } from "../../core/outcome.ts";
import { readBackup, type Backup } from "../../files/backup.ts";
import { gameNamed } from "../../games/list.ts";
import { toStored, type StoredRun } from "./stored-run.ts";

export interface BackupRecords extends Backup {
  readonly runs: readonly StoredRun[];
}

/** A verified backup, with its runs ready to be stored. */
export async function readRecords(
  file: File,
  between: (done: number, all: number) => Promise<void>,
): Promise<Outcome<BackupRecords>> {
  const backup = await readBackup(new Uint8Array(await file.arrayBuffer()), between);
  if (!backup.ok) return backup;
  const runs = backup.value.runs.map((run) => toStored(gameNamed(run.replay.game), run));
  return accept({ ...backup.value, runs });
}
