import { availableParallelism } from "node:os";
import pLimit, { type LimitFunction } from "p-limit";
import { Piscina } from "piscina";
import { message } from "../../core/message.ts";
import { refuse, type Outcome } from "../../core/outcome.ts";
import { busy } from "../http/refusal.ts";
import type { HandedInRun, VerifiedRun } from "./verify-run.ts";

/** At least two, so that one pupil's costly runs leave one free. */
const THREADS = Math.max(2, Math.min(4, availableParallelism() - 1));
/** For one run, and the one that its thread may have to finish first. */
const PATIENCE = 20_000;
const MEMORY = { maxOldGenerationSizeMb: 160, maxYoungGenerationSizeMb: 6 };
/** In characters. */
const MOST_WAITING = { forOnePupil: 10_000_000, inAll: 100_000_000 };

export type VerifierPool = (pupil: string, run: HandedInRun) => Promise<Outcome<VerifiedRun>>;

interface PupilQueue {
  readonly inTurn: LimitFunction;
  waiting: number;
}

/** Verifies runs in other threads, one of each pupil's at a time. `program` is worker.ts, built. */
export function startVerifierPool(program: URL): VerifierPool {
  const pool = new Piscina<HandedInRun, Outcome<VerifiedRun>>({
    filename: program.href,
    minThreads: THREADS,
    maxThreads: THREADS,
    resourceLimits: MEMORY,
    recordTiming: false,
  });
  // Runs wait here and not in the pool, where their patience would be running.
  const admit = pLimit(2 * THREADS);
  const verify = (run: HandedInRun): Promise<Outcome<VerifiedRun>> =>
    admit(() => pool.run(run, { signal: AbortSignal.timeout(PATIENCE) }));
  const queues = new Map<string, PupilQueue>();
  let waitingInAll = 0;

  return async (pupil, run) => {
    const size = run.text.length + 1000;
    const queue = queues.get(pupil) ?? { inTurn: pLimit(1), waiting: 0 };
    if (queue.waiting + size > MOST_WAITING.forOnePupil || waitingInAll + size > MOST_WAITING.inAll)
      throw busy(5);
    queues.set(pupil, queue);
    queue.waiting += size;
    waitingInAll += size;
    try {
      return await queue.inTurn(() => verify(run));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      return refuse(message("This run is too large to check."), "too-large");
    } finally {
      queue.waiting -= size;
      waitingInAll -= size;
      if (queue.waiting === 0) queues.delete(pupil);
    }
  };
}
