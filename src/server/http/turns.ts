import { setImmediate as nextTurn } from "node:timers/promises";
import type { Context, MiddlewareHandler } from "hono";
import pLimit, { type LimitFunction } from "p-limit";
import { busy } from "./refusal.ts";

const MOST_WAITING = 3;

/** One caller's requests are answered one at a time, with everyone else's in between. */
export function inTurn(callerOf: (context: Context) => string): MiddlewareHandler {
  const queues = new Map<string, LimitFunction>();
  return async (context, next) => {
    const caller = callerOf(context);
    const queue = queues.get(caller);
    if (queue && queue.pendingCount >= MOST_WAITING) throw busy(1);
    const own = queue ?? pLimit(1);
    queues.set(caller, own);
    await own(async () => {
      if (queue) await nextTurn();
      await next();
      if (own.pendingCount === 0) queues.delete(caller);
    });
  };
}
