import { filter, from, map, type Observable } from "rxjs";
import { boardOf } from "../../../core/board.ts";
import type { Replay } from "../../../core/replay.ts";
import { playAgain } from "../../../core/run.ts";
import { verify } from "../../../core/verify.ts";
import type { PlayedFor } from "../../../files/backup.ts";
import { latestRuns } from "../../storage/history.ts";
import { player$ } from "../../storage/profiles.ts";
import { saveLeftovers } from "../../storage/saving.ts";
import type { Action, Session, UiTypes } from "./session.ts";

/** Someone who comes back later than this wants a new start. */
const LONGEST_WAIT = 24 * 3_600_000;

const ENDED_HERE = "ended";

/** Back and a reload then show this end screen again, where a link to the same address starts afresh. */
export function markEndInHistory(): void {
  history.replaceState(ENDED_HERE, "");
}

async function runLeft<G extends UiTypes>(
  { game, rules, setup }: Session<G>,
  work: PlayedFor | undefined,
): Promise<Replay | undefined> {
  await saveLeftovers();
  const [latest] = (await latestRuns(player$.value.id, 1, undefined, boardOf(game, setup))).runs;
  const isForThisWork = latest?.assignment === work?.assignment && latest?.task === work?.task;
  if (!latest || !isForThisWork || Date.now() - latest.at > LONGEST_WAIT) return undefined;
  const { replay } = latest;
  const isOfThisPage = replay.rules === rules.version && replay.seed === (setup.seed ?? replay.seed);
  const isWanted = !replay.result.finished || history.state === ENDED_HERE;
  return isOfThisPage && isWanted && verify([game], replay).ok ? replay : undefined;
}

export function carryOn<G extends UiTypes>(replay: Replay): Action<G> {
  return (session, { now }) => {
    if (session.run?.moves.length) return session;
    const { run } = playAgain(session.rules, replay);
    const ending = replay.result.finished ? [{ kind: "finished", run } as const] : [];
    return {
      ...session,
      // Views tell a warm-up from a game that counts by these being the same.
      setup: { ...session.setup, settings: run.settings },
      run,
      runCount: session.runCount + 1,
      clock: { at: run.duration, since: now, rate: 0 },
      caused: { inRun: [], toRun: [{ kind: "started", as: replay }, ...ending] },
    };
  };
}

/** Takes up the player's latest run with these settings, paused, if a reload or a closed tab cut it short. */
export function carryingOn<G extends UiTypes>(
  session: Session<G>,
  work: PlayedFor | undefined,
): Observable<Action<G>> {
  return from(runLeft(session, work)).pipe(
    filter((replay) => replay !== undefined),
    map((replay) => carryOn<G>(replay)),
  );
}
