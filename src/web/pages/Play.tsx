import { useLayoutEffect, useState, type ReactNode } from "react";
import { BehaviorSubject, EMPTY, merge, mergeMap, of } from "rxjs";
import { modeTitle, type Setup } from "../../core/game.ts";
import { Announcer } from "../frame/Announcer.tsx";
import { SurroundContext } from "../frame/surround.ts";
import { keyPresses } from "../loop/keys.ts";
import { createLoop } from "../loop/loop.ts";
import type { Machine } from "../loop/machine.ts";
import { runEvents, speech } from "../loop/outputs.ts";
import { presence } from "../loop/presence.ts";
import { isActive, newSession, type Played, type Seat, type Session } from "../loop/session.ts";
import { soundtrack } from "../loop/soundtrack.ts";
import { NO_STANDING, recorder, type Standing } from "../storage/recorder.ts";
import { useLatest } from "../ui/useLatest.ts";

interface Props<G extends Seat> {
  readonly machine: Machine<G>;
  readonly setup: Setup<Played<G>>;
  /** A line above the field, for a race or the daily run. */
  readonly strip?: (session: Session<G>, standing: Standing) => ReactNode;
}

/** Wires a game's loop to the keyboard, the speakers, storage and its view. */
export function Play<G extends Seat>({ machine, setup, strip }: Props<G>): ReactNode {
  const [{ session$, dispatch, connect }] = useState(() =>
    createLoop(newSession(machine.game, setup, machine.panel), machine),
  );
  const [lines$] = useState(() => speech(machine, session$));
  const [standing$] = useState(() => new BehaviorSubject(NO_STANDING));

  useLayoutEffect(() => {
    const { onOpen, onFinish, onReturn, keys } = machine;
    const outputs = merge(soundtrack(machine, session$), recorder(session$, standing$)).subscribe();
    const disconnect = connect(
      onOpen ? of(onOpen) : EMPTY,
      runEvents(session$).pipe(mergeMap(({ kind }) => (kind === "finished" && onFinish ? [onFinish] : []))),
      keyPresses(keys, () => isActive(session$.value)),
      presence(onReturn),
    );
    return () => {
      // In this order, so that the recorder hears of the run that leaving abandons.
      disconnect();
      outputs.unsubscribe();
    };
  }, [machine, session$, standing$, connect]);

  const session = useLatest(session$);
  const standing = useLatest(standing$);
  const mode = setup.mode === "classic" ? undefined : modeTitle(machine.game, setup.mode);
  return (
    <SurroundContext value={{ ...standing, mode, above: strip?.(session, standing) }}>
      <title>{[machine.game.title, mode, "Nibble Arcade"].filter(Boolean).join(" · ")}</title>
      <machine.View session={session} dispatch={dispatch} />
      <Announcer lines$={lines$} />
    </SurroundContext>
  );
}
