import { nextTask } from "../ui/next-task.ts";

export type OnProgress = (done: number, all: number) => void;

const RUNS_BETWEEN_DRAWS = 20;

/** Lets the page draw now and then.   */
export function yieldingToPage(onProgress: OnProgress): (done: number, all: number) => Promise<void> {
  return async (done, all) => {
    if (done % RUNS_BETWEEN_DRAWS !== 0) return;
    onProgress(done, all);
    await nextTask();
  };
}
