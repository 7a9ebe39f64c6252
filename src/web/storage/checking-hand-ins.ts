import { HAND_IN_PATH } from "../../files/hand-ins/hand-in.ts";
import type { Source } from "../../files/hand-ins/sources.ts";
import type { TaskRecord } from "../../files/hand-ins/task-record.ts";
import type { Collected } from "../../tasks/collecting.ts";
import { knownTasks } from "../../tasks/known-tasks.ts";
import { inWorker } from "./in-worker.ts";
import type { OnProgress } from "./yielding.ts";

export async function checkInWorker(
  sources: readonly Source[],
  records: readonly TaskRecord[],
  onProgress?: OnProgress,
): Promise<Collected> {
  return inWorker("checkHandIns", { sources, tasks: await knownTasks(records) }, onProgress);
}

/** For codes that were collected before. Each is a source of its own, so that there is no limit to how many. */
export function checkAgain(codes: readonly string[], records: readonly TaskRecord[]): Promise<Collected> {
  if (codes.length === 0) return Promise.resolve({ handIns: [], problems: [] });
  return checkInWorker(
    codes.map((code) => ({ name: "", content: HAND_IN_PATH + code })),
    records,
  );
}
