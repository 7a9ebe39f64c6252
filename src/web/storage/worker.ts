// Does long work away from the page, which stays usable. One script serves every job, since each needs all the rules.
import type { Source } from "../../files/hand-ins/sources.ts";
import { collect } from "../../tasks/collecting.ts";
import type { KnownTask } from "../../tasks/marking.ts";
import { readRecords } from "./backup-records.ts";
import { foldIntoSnapshot } from "./snapshots.ts";
import type { StoredRun } from "./stored-run.ts";

/** A page takes in each message in one go, so a long list of runs goes in parts. */
const RUNS_IN_A_MESSAGE = 20;

interface HandIns {
  readonly sources: readonly Source[];
  readonly tasks: readonly KnownTask[];
}

/** Each takes its input, and a function through which it tells the page its news. A number is the share that is done. */
const JOBS = {
  checkHandIns: ({ sources, tasks }: HandIns, tell: (news: number) => void) => collect(sources, tasks, tell),
  fold: foldIntoSnapshot,
  async readBackup(file: File, tell: (news: number | readonly StoredRun[]) => void) {
    const backup = await readRecords(file, (done, all) => {
      if (done % RUNS_IN_A_MESSAGE === 0) tell(done / all);
      return Promise.resolve();
    });
    if (!backup.ok) return backup;
    const { runs } = backup.value;
    for (let at = 0; at < runs.length; at += RUNS_IN_A_MESSAGE) tell(runs.slice(at, at + RUNS_IN_A_MESSAGE));
    return { ...backup, value: { ...backup.value, runs: [] } };
  },
};

export type Jobs = typeof JOBS;

self.onmessage = ({ data: [name, input] }: MessageEvent<[keyof Jobs, never]>) => {
  JOBS[name](input, (news: unknown) => self.postMessage({ news })).then(
    (result) => self.postMessage({ result }),
    reportError,
  );
};
