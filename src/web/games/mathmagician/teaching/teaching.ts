import type { Explanation } from "../../../../arithmetic/explaining/explanation.ts";
import { hintFrom } from "../../../../arithmetic/explaining/hint.ts";
import type { Miss, State } from "../../../../games/mathmagician/rules/types.ts";
import type { GameScreen } from "../../../play/loop/game-screen.ts";
import type { MathMagicianUi } from "../actions.ts";
import { pass } from "./PassButton.tsx";
import { sayCorrection } from "./Slate.tsx";
import { sayWorking } from "../../../play/explaining/Working.tsx";
import { unsolved } from "../../../../games/mathmagician/rules/field.ts";

/** The miss that the player has to put right before going on. */
export function missToCorrect({ isCorrecting, missed }: State): Miss | undefined {
  return isCorrecting ? missed.at(-1) : undefined;
}

/** The keys and the speech of a mode that explains each miss at once. `helpIn` gives the help that a question comes with. */
export function withTeaching(
  screen: GameScreen<MathMagicianUi>,
  helpIn?: (state: State) => Explanation | undefined,
): GameScreen<MathMagicianUi> {
  const correctionIn = (state: State): string | undefined => {
    const miss = missToCorrect(state);
    return miss && sayCorrection(miss);
  };
  return {
    ...screen,
    keys: { ...screen.keys, s: pass },
    showsSeconds: false,
    speechOf(event, state) {
      const line = screen.speechOf(event, state);
      return event.kind === "missed" ? [line, correctionIn(state)].join(" ").trim() : line;
    },
    prompt(session) {
      const help = session.run && helpIn?.(session.run.state);
      const asked = screen.prompt(session);
      const [box] = session.run ? unsolved(session.run.state) : [];
      return box && help && asked ? `${asked} ${sayWorking(box.question, hintFrom(help))}` : asked;
    },
    recap: (state, now) => correctionIn(state) ?? screen.recap?.(state, now) ?? "",
  };
}
