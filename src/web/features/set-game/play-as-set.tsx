import type { ReactNode } from "react";
import { concat, defer, EMPTY, of } from "rxjs";
import { toReplay } from "../../../core/record.ts";
import type { Replay } from "../../../core/replay.ts";
import { playAgain } from "../../../core/run.ts";
import type { PlayedFor } from "../../../files/backup.ts";
import { modeOf } from "../../../games/list.ts";
import type { Playable } from "../../../tasks/task.ts";
import { pause } from "../../play/loop/actions.ts";
import { carryOn } from "../../play/loop/carrying-on.ts";
import type { GameScreen } from "../../play/loop/game-screen.ts";
import type { PlayerResults } from "../../play/loop/recorder.ts";
import { isLive, isPaused, type Action, type Session, type UiTypes } from "../../play/loop/session.ts";
import { playPage } from "../../widgets/play-page.tsx";
import { Embedded } from "./Embedded.tsx";

/** The games of one visit, as the strip above the field needs them. */
export interface GamesOfVisit extends PlayerResults {
  /** It may go on without an end screen, as Simon’s Classic does. */
  readonly scoresAsItGoes: boolean;
  /** The one that is being played. */
  readonly current:
    | { readonly moves: number; readonly score: number; readonly isPaused: boolean; soFar(): Replay }
    | undefined;
}

interface SetGameOptions {
  readonly work: PlayedFor;
  readonly stopsAtAim: boolean | undefined;
  readonly isEnough?: ((run: Replay) => boolean) | undefined;
  /** It is in another site's frame, with no way to the rest of the arcade. */
  readonly isEmbedded: boolean;
  readonly unfinished?: Replay | undefined;
  readonly strip: (games: GamesOfVisit) => ReactNode;
}

function currentIn(session: Session<UiTypes>): GamesOfVisit["current"] {
  const { rules, run, setup } = session;
  if (!run || !isLive(session)) return undefined;
  const startedAt = (): string => new Date(Date.now() - run.duration).toISOString();
  return {
    moves: run.moves.length,
    score: rules.result(run.state).score,
    isPaused: isPaused(session),
    soFar: () => toReplay(rules, run, { id: "so-far", startedAt: startedAt(), mode: setup.mode }),
  };
}

function carryOnIn(screen: GameScreen<UiTypes>, replay: Replay): Action<UiTypes> {
  return (session, moment) => ({
    ...carryOn<UiTypes>(replay)(session, moment),
    uiState: screen.uiStateOf(playAgain(session.rules, replay).run),
  });
}

/** A game that starts by itself waits until someone has come to its frame. */
const waitForPlayer$ = defer(() => (document.hasFocus() ? EMPTY : of<Action<UiTypes>>(pause)));

/** Exactly as its address says, whatever speed or clock the player has chosen for themselves. */
export function playAsSet(
  { game, options, assigned }: Playable,
  { work, stopsAtAim, isEnough, isEmbedded, unfinished, strip }: SetGameOptions,
): Promise<ReactNode> {
  return playPage(
    game,
    new URLSearchParams(options),
    (screen) => ({
      work,
      stopsAtAim,
      isEnough,
      gameScreen: {
        ...screen,
        onceOpen: (session) =>
          concat(
            isEmbedded ? waitForPlayer$ : EMPTY,
            unfinished ? of(carryOnIn(screen, unfinished)) : (screen.onceOpen?.(session, work) ?? EMPTY),
          ),
      },
      strip: (session, results) => (
        <>
          {isEmbedded && <Embedded />}
          {strip({ ...results, scoresAsItGoes: screen.onFinish !== undefined, current: currentIn(session) })}
        </>
      ),
    }),
    modeOf(assigned).preset,
  );
}
