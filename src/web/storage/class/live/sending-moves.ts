// A live run's moves wait here, through reloads, until the server has them. Then its verified replay is kept as any run is.
import { Subject } from "rxjs";
import type { RunSoFar } from "../../../../api/live/replies.ts";
import { LIVE_LIMITS } from "../../../../api/live/requests.ts";
import type { Replay } from "../../../../core/replay.ts";
import { gameNamed } from "../../../../games/list.ts";
import { player$ } from "../../profiles.ts";
import { saveRun } from "../../saving.ts";
import { toStored } from "../../stored-run.ts";
import { api, ask, type Reply } from "../client.ts";
import { unsent$, type Unsent } from "../../live-seat.ts";
import { impatiently } from "./watching.ts";

/** Any other refusal may be a proxy's, or pass. */
const FINAL = [401, 403, 404, 409, 410, 422];

const roundApi = api.seats[":room"].rounds[":round"];

/** A round whose moves the server would not take. Its own copy of the run is then the one to go on from. */
export const overruled$ = new Subject<string>();

function change(round: string, next: (old: Unsent) => Unsent | undefined): void {
  const { [round]: old, ...others } = unsent$.value;
  const unsent = old && next(old);
  unsent$.next(unsent ? { ...others, [round]: unsent } : others);
}

/** The server's copy, and after it any moves that were made here and have not reached it. */
export async function resumeRun(
  round: string,
  owner: Pick<Unsent, "room" | "profile" | "today">,
): Promise<Reply<RunSoFar>> {
  // As it is before asking: a part that is stored meanwhile is in this, or in the reply.
  const { from = 0, moves = [], profile } = unsent$.value[round] ?? {};
  const reply = await ask(roundApi.$post({ param: { room: owner.room, round } }, impatiently()));
  if (!reply.ok) return reply;
  const stored = reply.value as unknown as RunSoFar;
  const overlap = stored.moves.slice(from);
  const followsOn =
    profile === owner.profile &&
    from <= stored.moves.length &&
    JSON.stringify(overlap) === JSON.stringify(moves.slice(0, overlap.length));
  const own = followsOn ? moves.slice(overlap.length) : [];
  unsent$.next({ ...unsent$.value, [round]: { ...owner, from: stored.moves.length, moves: own } });
  return { ok: true, value: { ...stored, moves: [...stored.moves, ...own] } };
}

/** `moves` are all of the run's. */
export function noteMoves(round: string, moves: Replay["moves"]): void {
  change(round, (old) => ({ ...old, moves: moves.slice(old.from).map(([at, move]) => [at, move]) }));
}

/** Says whether the server has answered for all that waited. It may have left some that its clock has not reached. */
async function send(round: string): Promise<boolean> {
  for (let unsent = unsent$.value[round]; unsent?.moves.length; unsent = unsent$.value[round]) {
    const json = { from: unsent.from, moves: unsent.moves.slice(0, LIVE_LIMITS.movesAtOnce) };
    const reply = await ask(
      roundApi.moves.$post({ param: { room: unsent.room, round }, json }, impatiently()),
    );
    if (!reply.ok && !FINAL.includes(reply.status)) return false;
    if (!reply.ok) {
      // Someone who was removed may be let back, and their moves with them.
      if (reply.status === 403) return true;
      change(round, (old) => ({ ...old, moves: [] }));
      if (reply.status === 409 || reply.status === 422) overruled$.next(round);
      return true;
    }
    const { moves: stored } = reply.value;
    change(round, (old) =>
      stored > old.from ? { ...old, from: stored, moves: old.moves.slice(stored - old.from) } : old,
    );
    if (stored === json.from) return true;
  }
  return true;
}

/** Each round's last word: its replay, or nothing if no move of it counts. */
export const finished$ = new Subject<{ readonly round: string; readonly replay: Replay | undefined }>();

async function finish(round: string, { room, profile, today }: Unsent): Promise<void> {
  const reply = await ask(roundApi.finish.$post({ param: { room, round } }, impatiently()));
  if (!reply.ok && ![401, 404].includes(reply.status)) return;
  const verified = reply.ok ? (reply.value.replay as Replay | undefined) : undefined;
  const replay = verified && { today, ...verified };
  if (replay) await saveRun(toStored(gameNamed(replay.game), { profile, replay }));
  change(round, () => undefined);
  finished$.next({ round, replay });
}

/** Sends all that waits, and finishes every round but the one that is still being played. */
export async function deliver(playing: string | undefined): Promise<void> {
  for (const [round, unsent] of Object.entries(unsent$.value))
    if (unsent.profile === player$.value.id && (await send(round)) && round !== playing)
      await finish(round, unsent);
}
