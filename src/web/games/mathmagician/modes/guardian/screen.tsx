import { t } from "@lingui/core/macro";
import { use, type ReactNode } from "react";
import { isBeforeReading, NUMBER_WORLDS } from "../../../../../arithmetic/path/worlds.ts";
import { fightOver } from "../../../../../arithmetic/syllabus/fights.ts";
import { isWon, weakestStep } from "../../../../../core/fight.ts";
import { nth } from "../../../../../core/nth.ts";
import type { NumberWorld } from "../../../../../arithmetic/path/step.ts";
import { mathMagician } from "../../../../../games/mathmagician/game.ts";
import { worldIn } from "../../../../../games/mathmagician/modes/guardian.ts";
import { numbersPath } from "../../../../../games/mathmagician/numbers-path.ts";
import { unsolved } from "../../../../../games/mathmagician/rules/field.ts";
import type { Settings, State } from "../../../../../games/mathmagician/rules/types.ts";
import { Arena } from "../../../../play/fight/Arena.tsx";
import { FightEnd, Meeting } from "../../../../play/fight/Cards.tsx";
import { Hearts } from "../../../../play/fight/Hearts.tsx";
import { howToFight, nameOfGuardian, turnInWords } from "../../../../play/fight/words.ts";
import { HearAgain } from "../../../../play/frame/HearAgain.tsx";
import { GamePageContext } from "../../../../play/frame/page-context.ts";
import { guardianOf } from "../../../../play/guardians/cast.ts";
import type { GameScreen, ViewProps } from "../../../../play/loop/game-screen.ts";
import { MapLink } from "../../../../play/path/MapLink.tsx";
import { Maths } from "../../../../ui/Maths.tsx";
import { variables } from "../../../../ui/variables.ts";
import { startGame, type MathMagicianUi } from "../../actions.ts";
import { entryForAny, withAnyAnswer } from "../../any-answer.tsx";
import { StartCard } from "../../Cards.tsx";
import type { ModeParts, QuestionsProps } from "../../parts.ts";
import { mathMagicianScreen } from "../../screen.tsx";
import { WrongAnswers } from "../../SingleQuestion.tsx";
import { PassTool } from "../../teaching/PassButton.tsx";
import { Correction, sayCorrection } from "../../teaching/Slate.tsx";
import { missToCorrect, withTeaching } from "../../teaching/teaching.ts";
import { withPathQuestions } from "../path/asking.ts";
import styles from "./Guardian.module.css";
import { ANY_SPEECH } from "../../any-speech.ts";
import { showMaths } from "../../../../ui/language/maths.ts";

/** Only a hand-made challenge can have other steps. */
function worldOf(settings: Settings): NumberWorld {
  return worldIn(settings) ?? nth(NUMBER_WORLDS, 0);
}

function isSpoken(settings: Settings): boolean {
  return isBeforeReading(nth(worldOf(settings).steps, 0));
}

function Start({ session: { setup }, dispatch }: ViewProps<MathMagicianUi>): ReactNode {
  const { id } = worldOf(setup.settings);
  const how = howToFight(setup.settings.guardian?.style ?? "shields");
  const line = [guardianOf(id)?.greeting, how, t`Press the yellow button.`].join(" ");
  return (
    <StartCard
      title={nameOfGuardian(id)}
      dispatch={dispatch}
      after={
        <>
          {isSpoken(setup.settings) && <HearAgain line={line} atOnce />}
          <MapLink path={numbersPath} />
        </>
      }
    >
      <Meeting world={id} />
      <p>{how}</p>
    </StartCard>
  );
}

function Questions({ session, state, dispatch }: QuestionsProps): ReactNode {
  const { watching } = use(GamePageContext);
  const { settings } = session.setup;
  const { fight } = state;
  const [box] = unsolved(state);
  const miss = box && missToCorrect(state);
  const said = miss ? sayCorrection(miss) : gameScreen.prompt(session);
  if (!fight) return null;
  const hasBegun = fight.hits + fight.misses.length > 0;
  return (
    <>
      {miss && <Correction miss={miss} />}
      {!miss && (
        <Arena
          world={worldOf(settings).id}
          fight={fight}
          wasRight={hasBegun ? state.streak > 0 : undefined}
          showWhole={(whole) => <Maths text={whole.text} of={whole} />}
        >
          <p
            key={box?.id}
            className={styles.plate}
            style={variables({ length: box ? showMaths(box.question.text, box.question).length : 0 })}
            data-equation={box?.question.text}
          >
            {box ? <Maths text={box.question.text} of={box.question} /> : "…"}
          </p>
        </Arena>
      )}
      {!watching && (
        <div className={styles.tools}>
          {!miss && <PassTool dispatch={dispatch} />}
          {said && isSpoken(settings) && <HearAgain line={said} />}
        </div>
      )}
    </>
  );
}

function ownEnd({ session, dispatch }: ViewProps<MathMagicianUi>, state: State): ReactNode {
  const { fight } = state;
  return (
    <FightEnd
      wizard
      path={numbersPath}
      world={worldOf(session.setup.settings).id}
      hasWon={fight !== undefined && isWon(fight)}
      weakest={fight && weakestStep(fight)}
      result={session.rules.result(state)}
      onPlayAgain={() => dispatch(startGame)}
    >
      {state.missed.length > 0 && <WrongAnswers state={state} />}
    </FightEnd>
  );
}

const PARTS: ModeParts = {
  Stats: ({ session: { run } }) => <Hearts misses={run?.state.missed.length ?? 0} />,
  Start,
  Questions,
  ownEnd,
  speech: ANY_SPEECH,
  entry: entryForAny(({ guardian }) =>
    guardian ? fightOver(guardian.steps, "shields", 0).spare.map(({ question }) => question.answer) : [],
  ),
};

const usual = withTeaching(withPathQuestions(withAnyAnswer(mathMagicianScreen(mathMagician, PARTS))));

export const gameScreen: GameScreen<MathMagicianUi> = {
  ...usual,
  isUntimed: () => true,
  isSpoken: ({ settings }) => isSpoken(settings),
  speechOf(event, state) {
    const line = usual.speechOf(event, state);
    const isTaken = event.kind === "solved" || event.kind === "corrected";
    return isTaken && state.fight ? [line, turnInWords(state.fight)].join(" ").trim() : line;
  },
};
