import {
  auditTime,
  distinctUntilChanged,
  map,
  merge,
  tap,
  type BehaviorSubject,
  type Observable,
} from "rxjs";
import { boardOf, isAlike } from "../../../core/board.ts";
import { toReplay } from "../../../core/record.ts";
import { USUAL_GOAL, type Replay } from "../../../core/replay.ts";
import { beats, type Result } from "../../../core/rules.ts";
import type { Run } from "../../../core/run.ts";
import type { PlayedFor } from "../../../files/backup.ts";
import type { Profile } from "../../../files/profile.ts";
import { newId } from "../../storage/id.ts";
import { bestRun } from "../../storage/runs.ts";
import { askToPersist, keepSpare, saveRun } from "../../storage/saving.ts";
import { dailyDayOf, toStored, type StoredRun } from "../../storage/stored-run.ts";
import { runEvents } from "./outputs.ts";
import { isRunning, type RuleTypes, type RunEvent, type Session, type UiTypes } from "./session.ts";
import { dayOf } from "../../storage/calendar.ts";

/** A browser that is killed outright gives no warning, and loses at most this much. */
const CHECKPOINT = 5000;

/** How the player stands on this page's board. */
export interface PlayerResults {
  /** Not counting a run that is still going. */
  readonly best: Result | undefined;
  /** The run that has just ended, until the next one starts. */
  readonly lastRun: Replay | undefined;
  /** The latest run to have ended before that start. Simon's Classic starts again by itself after a win. */
  readonly earlierRun?: Replay | undefined;
  readonly isNewBest: boolean;
}

export const NO_RESULTS: PlayerResults = { best: undefined, lastRun: undefined, isNewBest: false };

/** Saves every run of a session as that of `owner$`, for as long as it is subscribed to, and keeps `results$` true. */
export function recorder<G extends UiTypes>(
  session$: BehaviorSubject<Session<G>>,
  results$: BehaviorSubject<PlayerResults>,
  owner$: BehaviorSubject<Profile>,
  work?: PlayedFor,
): Observable<unknown> {
  const { game, rules, setup } = session$.value;
  const board = boardOf(game, setup);

  const opened = Date.now();
  let current: { id: string; started: Date; profile?: string } = { id: "", started: new Date() };

  function recordOf(run: Run<RuleTypes<G>>): StoredRun {
    const { id, started } = current;
    const profile = (current.profile ??= owner$.value.id);
    const today = {
      day: dayOf(started),
      goal: owner$.value.goal ?? USUAL_GOAL,
      behindUtc: started.getTimezoneOffset(),
    };
    const replay = {
      ...toReplay(rules, run, { id, startedAt: started.toISOString(), mode: setup.mode }),
      today,
    };
    return toStored(game, { profile, day: dailyDayOf(game, replay, opened), ...work, replay });
  }

  /** Asked again for each run, since another tab may have done better. */
  async function lookUpBest(): Promise<void> {
    const best = await bestRun(owner$.value.id, board, ({ replay }) => boardOf(game, replay) === board);
    if (!results$.value.lastRun) results$.next({ ...results$.value, best: best?.replay.result });
  }

  function close(record: StoredRun): void {
    const { best } = results$.value;
    const { result } = record.replay;
    // A paper that was begun with other extra time is ranked on another board.
    const isNewBest = record.board === board && result.score > 0 && (!best || beats(result, best));
    results$.next({ best: isNewBest ? result : best, lastRun: record.replay, isNewBest });
    askToPersist();
  }

  /** A warm-up, or a series that is only played again, has settings of its own and is not kept. */
  function counts(run: Run<RuleTypes<G>> | undefined): run is Run<RuleTypes<G>> {
    return run !== undefined && isAlike(game, { mode: setup.mode, settings: run.settings }, setup);
  }

  function note(event: RunEvent<G>): void {
    if (!counts("run" in event ? event.run : session$.value.run)) return;
    if (event.kind === "started") {
      current = { id: event.as?.id ?? newId(), started: new Date(event.as?.startedAt ?? Date.now()) };
      const { best, lastRun, earlierRun } = results$.value;
      results$.next({ ...NO_RESULTS, best, earlierRun: lastRun ?? earlierRun });
      void lookUpBest();
    }
    // A game that was only opened and left again is no run.
    if (!("run" in event) || (event.kind !== "finished" && event.run.moves.length === 0)) return;
    const record = recordOf(event.run);
    void saveRun(record);
    if (event.kind !== "paused") close(record);
  }

  const checkpoints$ = session$.pipe(
    map(({ run }) => run?.moves),
    distinctUntilChanged(),
    auditTime(CHECKPOINT),
    tap(() => {
      const session = session$.value;
      if (counts(session.run) && session.run.moves.length > 0 && isRunning(session))
        keepSpare(recordOf(session.run));
    }),
  );

  void lookUpBest();
  return merge(runEvents(session$).pipe(tap(note)), checkpoints$);
}
