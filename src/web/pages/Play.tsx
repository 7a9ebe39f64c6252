import { useLayoutEffect, useState, type ReactNode } from "react";
import { mergeMap, of, EMPTY } from "rxjs";
import type { Setup } from "../../core/game.ts";
import { Announcer } from "../frame/Announcer.tsx";
import { StandingContext } from "../frame/standing.ts";
import { keyPresses } from "../loop/keys.ts";
import { createLoop } from "../loop/loop.ts";
import type { Machine } from "../loop/machine.ts";
import { runEvents, speech } from "../loop/outputs.ts";
import { presence } from "../loop/presence.ts";
import { isActive, newSession, type Played, type Seat } from "../loop/session.ts";
import { soundtrack } from "../loop/soundtrack.ts";
import { useLatest } from "../ui/useLatest.ts";
import { useStanding } from "./useStanding.ts";

interface Props<G extends Seat> {
  readonly machine: Machine<G>;
  readonly setup: Setup<Played<G>>;
}

/** Wires a game's loop to the keyboard, the speakers, storage and its view. */
export function Play<G extends Seat>({ machine, setup }: Props<G>): ReactNode {
  const [{ session$, dispatch, connect }] = useState(() =>
    createLoop(newSession(machine.game, setup, machine.panel), machine),
  );
  const [lines$] = useState(() => speech(machine, session$));
  const standing = useStanding(session$);

  useLayoutEffect(() => {
    const { onOpen, onFinish, onReturn, keys } = machine;
    const sound = soundtrack(machine, session$).subscribe();
    const disconnect = connect(
      onOpen ? of(onOpen) : EMPTY,
      runEvents(session$).pipe(mergeMap(({ kind }) => (kind === "finished" && onFinish ? [onFinish] : []))),
      keyPresses(keys, () => isActive(session$.value)),
      presence(onReturn),
    );
    return () => {
      disconnect();
      sound.unsubscribe();
    };
  }, [machine, session$, connect]);

  return (
    <StandingContext value={standing}>
      <title>{`${machine.game.title} · Nibble Arcade`}</title>
      <machine.View session={useLatest(session$)} dispatch={dispatch} />
      <Announcer lines$={lines$} />
    </StandingContext>
  );
}
