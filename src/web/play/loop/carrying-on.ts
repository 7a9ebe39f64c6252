import { defer, filter, from, map, merge, switchMap, type Observable } from "rxjs";
import { boardOf, fingerprint, isAlike } from "../../../core/board.ts";
import type { Replay } from "../../../core/replay.ts";
import { playAgain } from "../../../core/run.ts";
import { slownessOf } from "../../../core/slow.ts";
import { verify } from "../../../core/verify.ts";
import type { PlayedFor } from "../../../files/backup.ts";
import { changed$ } from "../../storage/database.ts";
import { latestRuns } from "../../storage/history.ts";
import { player$ } from "../../storage/profiles.ts";
import { saveLeftovers } from "../../storage/saving.ts";
import { isLive, type Action, type Session, type UiTypes } from "./session.ts";

/** Someone who comes back later than this wants a new start. */
const LONGEST_WAIT = 24 * 3_600_000;

/** So many other games may have been played meanwhile. */
const MOST_SINCE = 50;

const ENDED_HERE = "ended";

/** Back and a reload then show this end screen again, where a link to the same address starts afresh. */
export function markEndInHistory(): void {
  history.replaceState(ENDED_HERE, "");
}

/** The player's latest run of this page's game and work. A teacher may have changed their extra time since it began. */
async function latestHere<G extends UiTypes>(
  { game, rules, setup }: Session<G>,
  work: PlayedFor | undefined,
): Promise<Replay | undefined> {
  const { runs } = await latestRuns(player$.value.id, MOST_SINCE);
  const latest = runs.find(
    ({ replay, board, assignment, task }) =>
      assignment === work?.assignment &&
      task === work?.task &&
      replay.game === game.name &&
      replay.seed === (setup.seed ?? replay.seed) &&
      (work ? isAlike(game, replay, setup) : board === boardOf(game, setup)),
  );
  if (!latest || Date.now() - latest.at > LONGEST_WAIT) return undefined;
  const { replay } = latest;
  return replay.rules === rules.version && verify([game], replay).ok ? replay : undefined;
}

function takeUp<G extends UiTypes>(replay: Replay): Action<G> {
  return (session, { now }) => {
    const { setup } = session;
    const { run } = playAgain(session.rules, replay);
    const ending = replay.result.finished ? [{ kind: "finished", run } as const] : [];
    const isAtThisSpeed = slownessOf(replay.settings) === slownessOf(setup.settings);
    return {
      ...session,
      // Views tell a warm-up from a game that counts by these being the same.
      setup: isAtThisSpeed ? { ...setup, settings: run.settings } : setup,
      run,
      runCount: session.runCount + 1,
      clock: { at: run.duration, since: now, rate: 0 },
      caused: { inRun: [], toRun: [{ kind: "started", as: replay }, ...ending] },
    };
  };
}

export function carryOn<G extends UiTypes>(replay: Replay): Action<G> {
  return (session, moment) => (session.run?.moves.length ? session : takeUp<G>(replay)(session, moment));
}

/** Two tabs that went on from one run would part, and only one of them could be kept. */
function keepUpWith<G extends UiTypes>(replay: Replay): Action<G> {
  return (session, moment) => {
    const { moves = [], duration = 0 } = session.run ?? {};
    const isSameRun =
      moves.length > 0 && fingerprint(moves, []) === fingerprint(replay.moves.slice(0, moves.length), []);
    const isAhead =
      replay.moves.length > moves.length || replay.duration > duration || replay.result.finished;
    return isLive(session) && isSameRun && isAhead ? takeUp<G>(replay)(session, moment) : session;
  };
}

/** Takes up the player's latest run, paused, if a reload or a closed tab cut it short, and again if another tab plays on. */
export function carryingOn<G extends UiTypes>(
  session: Session<G>,
  work: PlayedFor | undefined,
): Observable<Action<G>> {
  const latest$ = defer(() => latestHere(session, work)).pipe(filter((replay) => replay !== undefined));
  const left$ = from(saveLeftovers()).pipe(
    switchMap(() => latest$),
    filter(({ result }) => !result.finished || history.state === ENDED_HERE),
  );
  return merge(
    left$.pipe(map(carryOn<G>)),
    changed$.pipe(
      switchMap(() => latest$),
      map(keepUpWith<G>),
    ),
  );
}
