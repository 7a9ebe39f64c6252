import { nextTask } from "../ui/next-task.ts";

/** Hears the share of a job that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

const RUNS_BETWEEN_DRAWS = 20;

/** Lets the page draw now and then. */
export function yieldingToPage(onProgress: OnProgress): (done: number, all: number) => Promise<void> {
  return async (done, all) => {
    if (done % RUNS_BETWEEN_DRAWS !== 0) return;
    onProgress(done / all);
    await nextTask();
  };
}
