import {
  auditTime,
  BehaviorSubject,
  map,
  merge,
  startWith,
  Subject,
  switchMap,
  tap,
  type Observable,
} from "rxjs";
import type { Replay } from "../../../../core/replay.ts";
import { writeHandIn } from "../../../../files/hand-ins/hand-in.ts";
import type { Platform } from "../../../../tasks/scorm/platform.ts";
import type { GamesOfVisit } from "../play-as-set.tsx";

/** Noting a game costs little. Saving may wait for the platform's server, in the middle of play. */
const EVERY = { noted: 300, saved: 30_000 };

interface Standing {
  /** Out of 100, once a game has counted. */
  readonly mark: number | undefined;
  readonly hasPassed?: boolean;
  readonly isSaved: boolean;
}

interface Reporter {
  readonly standing$: BehaviorSubject<Standing>;
  /** Reports for as long as it is subscribed to. */
  readonly running$: Observable<unknown>;
  moved(games: GamesOfVisit): void;
  ended(replay: Replay): void;
  save(): void;
}

/** The platform knows whose game it is, and which task. */
function codeOf(replay: Replay): Promise<string> {
  return writeHandIn({ name: "-", task: { title: "-" }, replay }, true);
}

export function reporterTo(platform: Platform): Reporter {
  const standing$ = new BehaviorSubject<Standing>({ mark: undefined, isSaved: true });
  const games$ = new Subject<GamesOfVisit | undefined>();

  function save(): void {
    const hasCounted = platform.mark > 0 || platform.grade.status !== "incomplete";
    standing$.next({
      isSaved: platform.save(),
      mark: hasCounted ? platform.mark : undefined,
      hasPassed: platform.grade.status === "passed",
    });
  }

  const noted$ = games$.pipe(
    auditTime(EVERY.noted),
    map((games) => (games?.current?.moves ? { ...games, replay: games.current.soFar() } : undefined)),
    switchMap(async (games) => games && { ...games, code: await codeOf(games.replay) }),
    tap((games) => {
      const before = platform.grade.score;
      if (games?.scoresAsItGoes) platform.count(games.replay);
      platform.unfinished = games?.code;
      if (platform.grade.score > before || games?.current?.isPaused) save();
      else platform.write();
    }),
  );
  const saved$ = games$.pipe(auditTime(EVERY.saved), startWith(undefined), tap(save));

  return {
    standing$,
    running$: merge(noted$, saved$),
    moved: (games) => games$.next(games),
    ended(replay) {
      games$.next(undefined);
      platform.unfinished = undefined;
      platform.count(replay);
      platform.journal(replay);
      save();
    },
    save,
  };
}
