import { LONGEST_ANSWER, type MathMagician } from "../../games/mathmagician/types.ts";
import { play, start, whenActive } from "../loop/actions.ts";
import { isLive, type Action } from "../loop/session.ts";

export interface MagicianSeat extends MathMagician {
  readonly panel: undefined;
}

export const startGame: Action<MagicianSeat> = (session, moment) =>
  isLive(session) ? session : start(session, moment);

export const endGame = play<MagicianSeat>({ kind: "end" });

export function edit(change: (typed: string) => string): Action<MagicianSeat> {
  return whenActive((session, moment) =>
    play<MagicianSeat>({
      kind: "type",
      text: change(session.run?.state.typed ?? "").slice(0, LONGEST_ANSWER),
    })(session, moment),
  );
}

export const submit = whenActive(play<MagicianSeat>({ kind: "submit" }));
