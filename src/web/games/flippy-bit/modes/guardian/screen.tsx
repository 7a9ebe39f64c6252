import type { ReactNode } from "react";
import { BIT_WORLDS } from "../../../../../arithmetic/computing/steps/worlds.ts";
import { worldOfSteps } from "../../../../../arithmetic/syllabus/fights.ts";
import { isWon, weakestStep } from "../../../../../core/fight.ts";
import { nth } from "../../../../../core/nth.ts";
import { bitsPath } from "../../../../../games/flippy-bit/bits-path.ts";
import { itemInFocus, missesIn, type QuizState } from "../../../../../games/flippy-bit/rules/quiz.ts";
import { Asked } from "../../../../play/explaining/Asked.tsx";
import { Arena } from "../../../../play/fight/Arena.tsx";
import { FightEnd, Meeting } from "../../../../play/fight/Cards.tsx";
import { Hearts } from "../../../../play/fight/Hearts.tsx";
import { howToFight, nameOfGuardian, turnInWords } from "../../../../play/fight/words.ts";
import type { GameScreen } from "../../../../play/loop/game-screen.ts";
import { restart, type FlippyBitUi } from "../../actions.ts";
import { Correction, Sign } from "../../quiz/Field.tsx";
import { FireButtons } from "../../quiz/FireButtons.tsx";
import { Misses } from "../../quiz/Misses.tsx";
import type { QuizProps } from "../../quiz/parts.ts";
import { quizScreen } from "../../quiz/screen.tsx";

/** Only a hand-made challenge can have other steps. */
function worldOf({ settings }: QuizState): string {
  return (worldOfSteps(BIT_WORLDS, settings.topics.flat()) ?? nth(BIT_WORLDS, 0)).id;
}

function Field({ state }: QuizProps): ReactNode {
  const { fight, items, place } = state.quiz;
  const item = itemInFocus(state);
  if (!fight || !item) return null;
  if (state.isCorrecting) return <Correction item={item} />;
  return (
    <Arena
      world={worldOf(state)}
      fight={fight}
      wasRight={items[place - 1]?.isRight}
      showWhole={(whole) => <Asked question={whole} />}
    >
      <Sign item={item} row={state.row} />
    </Arena>
  );
}

function End({ session, state, dispatch }: QuizProps): ReactNode {
  const { fight } = state.quiz;
  return (
    <FightEnd
      path={bitsPath}
      world={worldOf(state)}
      hasWon={fight !== undefined && isWon(fight)}
      weakest={fight && weakestStep(fight)}
      result={session.rules.result(state)}
      onPlayAgain={() => dispatch(restart)}
    >
      <Misses state={state} />
    </FightEnd>
  );
}

const usual = quizScreen({
  how: (state) => (
    <>
      <p>
        <b>{nameOfGuardian(worldOf(state))}</b>
      </p>
      {state.phase.kind === "countdown" && <Meeting world={worldOf(state)} />}
      <p>{howToFight(state.settings.style ?? "shields")}</p>
    </>
  ),
  stats: (state) => state.phase.kind !== "ended" && <Hearts misses={missesIn(state).length} />,
  Field,
  Buttons: FireButtons,
  End,
});

export const gameScreen: GameScreen<FlippyBitUi> = {
  ...usual,
  speechOf(event, state) {
    const line = usual.speechOf(event, state);
    const fight = state.quiz?.fight;
    if (event.kind === "go" && fight) return howToFight(fight.style);
    return event.kind === "hit" && fight ? [line, turnInWords(fight)].join(" ").trim() : line;
  },
};
