import { useEffect, useState } from "react";
import { exhaustMap, filter, startWith, Subject, switchMap, timer } from "rxjs";
import type { SeatView } from "../../../api/live/replies.ts";
import type { Replay } from "../../../core/replay.ts";
import { deliver, finished$ } from "../../storage/class/live/sending-moves.ts";

/** An answer goes at once. This is for the keys between answers, and for what failed. */
const EVERY = 2000;

export const answered$ = new Subject<void>();

/** Keeps sending. Gives the round's last word, once it is over and the server has all that it will take. */
export function useSendingMoves(
  { round, phase }: SeatView,
  hasRun: boolean,
): { readonly replay: Replay | undefined } | undefined {
  const [outcome, setOutcome] = useState<{ readonly replay: Replay | undefined }>();
  const playing = phase === "ended" && hasRun ? undefined : round;
  useEffect(() => {
    const subscription = answered$
      .pipe(
        startWith(undefined),
        switchMap(() => timer(0, EVERY)),
        exhaustMap(() => deliver(playing)),
      )
      .subscribe();
    return () => subscription.unsubscribe();
  }, [playing]);
  useEffect(() => {
    const subscription = finished$.pipe(filter((finished) => finished.round === round)).subscribe(setOutcome);
    return () => subscription.unsubscribe();
  }, [round]);
  return outcome;
}
