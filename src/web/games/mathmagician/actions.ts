import { withoutUnknown } from "../../../arithmetic/answers/typed.ts";
import { LONGEST_ANSWER } from "../../../arithmetic/numbers/notation.ts";
import type { MathMagician } from "../../../games/mathmagician/rules/types.ts";
import { typingActions } from "../../play/frame/typing.ts";
import { play, start } from "../../play/loop/actions.ts";
import { isLive, type Action } from "../../play/loop/session.ts";

export interface MathMagicianUi extends MathMagician {
  readonly uiState: undefined;
}

export const startGame: Action<MathMagicianUi> = (session, moment) =>
  isLive(session) ? session : start(session, moment);

export const endGame = play<MathMagicianUi>({ kind: "end" });

const typing = typingActions<MathMagicianUi>(LONGEST_ANSWER, play);

/** The rules take a plain number alone, so the `x =` that an equation invites is taken off as it is handed in. */
const submit: Action<MathMagicianUi> = (session, moment) => {
  const { typed = "", boxes = [] } = session.run?.state ?? {};
  const isSolution = typed.includes("=") && boxes.some(({ question }) => question.text.includes("="));
  return typing.submit(isSolution ? typing.edit(withoutUnknown)(session, moment) : session, moment);
};

export const TYPING = { ...typing, submit };
