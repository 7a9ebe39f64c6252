export type OnProgress = (done: number, all: number) => void;

const RUNS_BETWEEN_DRAWS = 20;

/** Lets the page draw now and then. A message, since a hidden tab's timers fire only once a second. */
export function yieldingToPage(onProgress: OnProgress): (done: number, all: number) => Promise<void> {
  return async (done, all) => {
    if (done % RUNS_BETWEEN_DRAWS !== 0) return;
    onProgress(done, all);
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(undefined);
    });
    port1.close();
  };
}
