import { t } from "@lingui/core/macro";
import { useLayoutEffect, useMemo, useState, type ReactNode } from "react";
import { BehaviorSubject, EMPTY, filter, fromEvent, map, merge, mergeMap, of } from "rxjs";
import { isDefaultMode, modeNamed } from "../../core/game.ts";
import type { Rules } from "../../core/rules.ts";
import type { Setup } from "../../core/setup.ts";
import { slownessOf } from "../../core/slow.ts";
import type { PlayedFor } from "../../files/backup.ts";
import { nameOrGuest } from "../../files/profile.ts";
import { followOwner, player$ } from "../storage/profiles.ts";
import { useLatest } from "../ui/useLatest.ts";
import { Announcer } from "./frame/Announcer.tsx";
import { GamePageContext } from "./frame/page-context.ts";
import { Strip } from "./frame/Strip.tsx";
import { askAgain } from "./loop/actions.ts";
import { onceLoaded } from "./loop/fetched.ts";
import type { GameScreen } from "./loop/game-screen.ts";
import { keyPresses } from "./loop/keys.ts";
import { createLoop } from "./loop/loop.ts";
import { gameEvents, runEvents, speech } from "./loop/outputs.ts";
import { presence } from "./loop/presence.ts";
import { NO_RESULTS, recorder, type PlayerResults } from "./loop/recorder.ts";
import {
  isActive,
  isRunning,
  newSession,
  type Action,
  type RuleTypes,
  type Session,
  type UiTypes,
} from "./loop/session.ts";
import { soundtrack } from "./loop/soundtrack.ts";
import { slownessFor, speedName } from "./speed.ts";
import { translate } from "../ui/language/words.ts";
import type { Replay } from "../../core/replay.ts";

interface Props<G extends UiTypes> {
  readonly gameScreen: GameScreen<G>;
  readonly setup: Setup<RuleTypes<G>>;
  /** By default today's. */
  readonly rules?: Rules<RuleTypes<G>>;
  /** A line above the field, for a race or the daily run. */
  readonly strip?: (session: Session<G>, results: PlayerResults) => ReactNode;
  /** Given where someone else chose the settings. */
  readonly work?: PlayedFor;
  /** The work has no score to reach, so a run need not go on once it has met its mode's aim. */
  readonly stopsAtAim?: boolean;
  /** Whether a run did what was asked, so that the strip has the next step. */
  readonly isEnough?: ((run: Replay) => boolean) | undefined;
}

const skyTaps$ = fromEvent(window, "pointerup").pipe(
  filter(({ target }) => target instanceof Element && !target.closest("button, a, input")),
);

/** Wires a game's loop to the keyboard, the speakers, storage and its view. */
export function Play<G extends UiTypes>({
  gameScreen,
  setup,
  rules,
  strip,
  work,
  stopsAtAim,
  isEnough,
}: Props<G>): ReactNode {
  const { game } = gameScreen;
  const [{ session$, dispatch, connect }] = useState(() =>
    createLoop(newSession(game, setup, gameScreen.uiState, rules), gameScreen),
  );
  const [lines$] = useState(() => speech(gameScreen, session$));
  const [results$] = useState(() => new BehaviorSubject(NO_RESULTS));
  const [owner$] = useState(() => new BehaviorSubject(player$.value));

  useLayoutEffect(() => {
    const { onOpen, onFinish, onReturn, stopAtAim, keys } = gameScreen;
    const readsAloud =
      owner$.value.readAloud === true || gameScreen.isSpoken?.(session$.value.setup) === true;
    const voice$ = readsAloud
      ? onceLoaded(
          () => import("../audio/voice.ts"),
          ({ readAloud }) => readAloud(lines$),
        )
      : EMPTY;
    const outputs = merge(
      soundtrack(gameScreen, session$),
      followOwner(owner$),
      recorder(session$, results$, owner$, work),
      voice$,
    ).subscribe();
    const disconnect = connect(
      onOpen ? of(onOpen) : EMPTY,
      gameScreen.onceOpen?.(session$.value, work) ?? EMPTY,
      runEvents(session$).pipe(mergeMap(({ kind }) => (kind === "finished" && onFinish ? [onFinish] : []))),
      stopsAtAim && stopAtAim ? gameEvents(session$).pipe(map(() => stopAtAim)) : EMPTY,
      keyPresses(
        keys,
        () => isActive(session$.value),
        () => gameScreen.takesText?.(session$.value) ?? false,
      ),
      presence(onReturn),
      readsAloud ? skyTaps$.pipe(map((): Action<G> => askAgain)) : EMPTY,
    );
    return () => {
      // In this order, so that the recorder hears of the run that leaving abandons.
      disconnect();
      outputs.unsubscribe();
    };
  }, [gameScreen, session$, results$, owner$, lines$, connect, work, stopsAtAim]);

  const session = useLatest(session$);
  const results = useLatest(results$);
  const player = translate(nameOrGuest(useLatest(owner$)));
  const mode = isDefaultMode(setup.mode) ? undefined : translate(modeNamed(game, setup.mode).title);
  const isUntimed = gameScreen.isUntimed?.(setup.settings);
  // A pupil's extra time is not for the next desk to read.
  const slowness = work || isUntimed ? 1 : slownessOf(setup.settings);
  const mayChange = !isRunning(session) && slowness === slownessFor(player$.value, game.name);
  const own = strip?.(session, results);
  const isWorkDone = results.lastRun && isEnough?.(results.lastRun);
  // Only a change to one of these may draw the parts that read it again.
  const page = useMemo(
    () => ({
      ...results,
      mode,
      player,
      isAssignment: work !== undefined,
      isWorkDone,
      isUntimed,
      above: (
        <>
          {own}
          {slowness > 1 && (
            <Strip
              words={speedName(slowness)}
              link={
                mayChange
                  ? [
                      t({ message: `Change speed`, comment: "Link to where a game can be slowed down" }),
                      `#/${game.name}/modes`,
                    ]
                  : undefined
              }
            />
          )}
        </>
      ),
    }),
    [results, mode, player, own, slowness, mayChange, game, work, isWorkDone, isUntimed],
  );
  return (
    <GamePageContext value={page}>
      <title>{[game.title, mode, "Nibble Arcade"].filter(Boolean).join(" · ")}</title>
      <gameScreen.View session={session} dispatch={dispatch} />
      <Announcer lines$={lines$} />
    </GamePageContext>
  );
}
