import { useEffect, useMemo, useState } from "react";
import type { BehaviorSubject } from "rxjs";
import type { Standing } from "../frame/standing.ts";
import { runEvents } from "../loop/outputs.ts";
import type { Seat, Session } from "../loop/session.ts";
import { bests$, offerResult, rankOf } from "../storage/bests.ts";
import { useLatest } from "../ui/useLatest.ts";

/** Offers each run that ends as a best. */
export function useStanding<G extends Seat>(session$: BehaviorSubject<Session<G>>): Standing {
  const { game, setup } = session$.value;
  const rank = useMemo(() => rankOf(game.rules.game, setup, game.modes[setup.mode]), [game, setup]);
  const best = useLatest(bests$)[rank]?.score;
  const [isNewBest, setIsNewBest] = useState(false);
  useEffect(() => {
    const subscription = runEvents(session$).subscribe((event) =>
      setIsNewBest("run" in event && offerResult(rank, game.rules.result(event.run.state))),
    );
    return () => subscription.unsubscribe();
  }, [session$, game, rank]);
  return useMemo(() => ({ best, isNewBest }), [best, isNewBest]);
}
