import { t } from "@lingui/core/macro";
import { useEffect, useMemo, type ReactNode } from "react";
import { pairwise } from "rxjs";
import type { SeatView } from "../../../api/live/replies.ts";
import { liveGameNamed } from "../../../games/live-games.ts";
import { Announcer } from "../../play/frame/Announcer.tsx";
import { GamePageContext } from "../../play/frame/page-context.ts";
import { roomClock } from "../../play/live/keeping-time.ts";
import { useRoomLoop } from "../../play/live/useRoomLoop.ts";
import { NO_RESULTS } from "../../play/loop/recorder.ts";
import { isLive } from "../../play/loop/session.ts";
import { noteMoves } from "../../storage/class/live/sending-moves.ts";
import { useLatest } from "../../ui/useLatest.ts";
import { Between } from "./Between.tsx";
import { RoomNewsContext, RoomStrip } from "./RoomStrip.tsx";
import { answered$, useSendingMoves } from "./useSendingMoves.ts";
import { useRun, type LoadedRun } from "./useRun.ts";

interface Props {
  readonly room: string;
  readonly view: SeatView;
  readonly heardAt: number;
  readonly isCutOff: boolean;
}

interface PlayingProps extends Pick<Props, "view" | "heardAt">, Pick<LoadedRun, "screen" | "soFar"> {
  /** What stands in the game's place while it cannot be played. */
  readonly between: (score: number, isTimeUp: boolean) => ReactNode;
}

function Playing({ view, heardAt, screen, soFar, between }: PlayingProps): ReactNode {
  const { round, game, isRemoved } = view;
  const clock = useMemo(
    () => roomClock({ ...view, isPaused: view.isPaused || isRemoved }, heardAt),
    [view, isRemoved, heardAt],
  );
  const { session$, dispatch, lines$ } = useRoomLoop(screen, soFar, clock);
  useEffect(() => {
    const subscription = session$.pipe(pairwise()).subscribe(([{ run: before }, { run }]) => {
      if (!before || !run || run.moves === before.moves) return;
      noteMoves(round, run.moves);
      if (liveGameNamed(game).answeredBetween(before.state, run.state)) answered$.next();
    });
    return () => subscription.unsubscribe();
  }, [session$, round, game]);

  const session = useLatest(session$);
  const { score = 0 } = session.run ? session.rules.result(session.run.state) : {};
  const field = useMemo(
    () => <screen.View session={session} dispatch={dispatch} />,
    [screen, session, dispatch],
  );
  const isOn = isLive(session) && clock.rate > 0 && session.clock.rate > 0;
  return (
    <>
      {isOn ? field : between(score, !isLive(session))}
      {isOn && <Announcer lines$={lines$} />}
    </>
  );
}

/** One round, as a player has it: the wait, the game and the end. */
export function Round({ room, view, heardAt, isCutOff }: Props): ReactNode {
  const run = useRun(room, view);
  const outcome = useSendingMoves(view, run !== undefined);
  const page = useMemo(
    () => ({
      ...NO_RESULTS,
      isInRoom: true,
      isAssignment: true,
      mode: t({ message: `Live game`, comment: "A game that a whole class plays at the same time" }),
      player: view.me.name,
      above: <RoomStrip />,
    }),
    [view.me.name],
  );
  const between = (score: number, isTimeUp: boolean): ReactNode => (
    <Between view={view} score={score} isTimeUp={isTimeUp} outcome={outcome} />
  );
  return (
    <GamePageContext value={page}>
      <title>{t`Live game · Nibble Arcade`}</title>
      <RoomNewsContext value={{ view, isCutOff }}>
        {run ? (
          <Playing
            key={run.copy}
            view={view}
            heardAt={heardAt}
            screen={run.screen}
            soFar={run.soFar}
            between={between}
          />
        ) : (
          between(view.me.score, false)
        )}
      </RoomNewsContext>
    </GamePageContext>
  );
}
