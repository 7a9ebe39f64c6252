// Tells each room's open streams how it stands. A change made here wakes them at once, and one made on another server is
// found by looking again, so servers share nothing but rows.
import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import type { RoundView } from "../../api/live/replies.ts";
import type { Store } from "../database/open.ts";
import { busy } from "../http/refusal.ts";
import { snapshotOf, type Snapshot } from "./views.ts";

/** In milliseconds. Only PostgreSQL is meant to have several servers. */
const BATCH = 80;
const LOOK_AGAIN = { sqlite: 1000, postgres: 250 };
/** A page that hears nothing for longer takes its stream to be blocked, and polls. */
const HEARTBEAT = 1900;
/** For one teacher or seat. Streams that died with the Wi-Fi may be among them for a while. */
const MOST_STREAMS = 6;

/** What one stream is sent. */
export interface Audience<View> {
  readonly who: string;
  /** Undefined ends the stream. */
  viewOf(snapshot: Snapshot): View | undefined;
  /** A view is sent at once only if this has changed. */
  newsIn(view: View): string;
}

export interface Watching {
  wake(room: string): void;
  stream<View extends RoundView>(context: Context, room: string, audience: Audience<View>): Response;
}

type Listener = (snapshot: Snapshot | undefined) => void;

interface WatchedRoom {
  /** With whose each is. */
  readonly listeners: Map<Listener, string>;
  wake: () => void;
}

export function startWatching({ db, kind }: Store): Watching {
  const rooms = new Map<string, WatchedRoom>();

  async function follow(id: string, room: WatchedRoom): Promise<void> {
    while (room.listeners.size > 0) {
      const woken = new Promise<void>((resolve) => {
        room.wake = resolve;
        setTimeout(resolve, LOOK_AGAIN[kind]);
      });
      const batch = sleep(BATCH);
      // While the database is away the streams fall silent, and their pages are told why when they poll.
      await snapshotOf(db, id).then(
        (snapshot) => room.listeners.forEach((_, listener) => listener(snapshot)),
        () => undefined,
      );
      await Promise.all([woken, batch]);
    }
    rooms.delete(id);
  }

  function listen(id: string, who: string, listener: Listener): () => void {
    const known = rooms.get(id);
    const room = known ?? { listeners: new Map<Listener, string>(), wake: () => undefined };
    room.listeners.set(listener, who);
    rooms.set(id, room);
    if (known) room.wake();
    else void follow(id, room);
    return () => room.listeners.delete(listener);
  }

  return {
    wake: (id) => rooms.get(id)?.wake(),
    stream(context, id, audience) {
      const open = [...(rooms.get(id)?.listeners.values() ?? [])].filter((who) => who === audience.who);
      if (open.length >= MOST_STREAMS) throw busy(5);
      // Or nginx would hold the events back.
      context.header("X-Accel-Buffering", "no");
      return streamSSE(context, async (stream) => {
        let [last, isSending] = [{ news: "", at: 0 }, false];
        let stop = (): void => undefined;
        await new Promise<void>((end) => {
          stream.onAbort(end);
          stop = listen(id, audience.who, (snapshot) => {
            const view = snapshot && audience.viewOf(snapshot);
            if (!view) {
              end();
              return;
            }
            const news = audience.newsIn(view);
            // A slow reader misses views, rather than have them pile up.
            if (isSending || (news === last.news && view.now - last.at < HEARTBEAT)) return;
            [last, isSending] = [{ news, at: view.now }, true];
            void stream.writeSSE({ data: JSON.stringify(view) }).then(() => (isSending = false));
          });
        });
        stop();
      });
    },
  };
}
