import { plural, t } from "@lingui/core/macro";
import { bitsPath } from "../../../../../games/flippy-bit/bits-path.ts";
import { placedAt } from "../../../../../games/flippy-bit/modes/placement.ts";
import { Stat } from "../../../../play/frame/Frame.tsx";
import { carryingOn } from "../../../../play/loop/carrying-on.ts";
import type { GameScreen } from "../../../../play/loop/game-screen.ts";
import { Placed } from "../../../../play/path/Cards.tsx";
import { restart, type FlippyBitUi } from "../../actions.ts";
import { Field } from "../../quiz/Field.tsx";
import { FireButtons } from "../../quiz/FireButtons.tsx";
import { HowToAnswer } from "../../quiz/HowToAnswer.tsx";
import { quizScreen } from "../../quiz/screen.tsx";

function whatToExpect(count: number): string {
  return plural(count, {
    one: "There is # question at most, and no clock. If it is new to you, press “Not yet”.",
    other: "There are # questions at most, and no clock. If one is new to you, press “Not yet”.",
  });
}

const usual = quizScreen({
  how: (state) => (
    <HowToAnswer title={t`Find my place`} state={state}>
      {whatToExpect(state.settings.count)}
    </HowToAnswer>
  ),
  stats: ({ quiz, phase }) => phase.kind !== "ended" && <Stat label={t`Question`} value={quiz.place + 1} />,
  Field: (props) => <Field {...props} reminder={whatToExpect(props.state.settings.count)} />,
  Buttons: (props) => (
    <FireButtons
      {...props}
      passLabel={t({
        message: `Not yet`,
        comment: "A button that skips a question that the player has not learnt yet",
      })}
    />
  ),
  End: ({ state, dispatch }) => (
    <Placed path={bitsPath} step={placedAt(state)} onStart={() => dispatch(restart)} />
  ),
});

export const gameScreen: GameScreen<FlippyBitUi> = { ...usual, onceOpen: carryingOn, hidesMarks: true };
