import { plural, t } from "@lingui/core/macro";
import { use, type ReactNode } from "react";
import { explain } from "../../../../../arithmetic/explaining/explain.ts";
import type { Explanation } from "../../../../../arithmetic/explaining/explanation.ts";
import type { NumberStep } from "../../../../../arithmetic/path/step.ts";
import { isBeforeReading, NUMBER_STEPS } from "../../../../../arithmetic/path/worlds.ts";
import { nth } from "../../../../../core/nth.ts";
import { continueAddress, lessonAddress, starsFor } from "../../../../../core/path.ts";
import { mathMagician } from "../../../../../games/mathmagician/game.ts";
import {
  QUESTIONS,
  resultOf,
  RIGHT_FOR_A_STAR,
  stepIn,
} from "../../../../../games/mathmagician/modes/path.ts";
import { numbersPath } from "../../../../../games/mathmagician/numbers-path.ts";
import { dealt } from "../../../../../games/mathmagician/rules/deals.ts";
import { unsolved } from "../../../../../games/mathmagician/rules/field.ts";
import { resolve } from "../../../../../games/mathmagician/rules/settings.ts";
import type { Settings, State } from "../../../../../games/mathmagician/rules/types.ts";
import { Stat } from "../../../../play/frame/Frame.tsx";
import { HearAgain } from "../../../../play/frame/HearAgain.tsx";
import { GamePageContext } from "../../../../play/frame/page-context.ts";
import type { GameScreen, ViewProps } from "../../../../play/loop/game-screen.ts";
import { LinkButton } from "../../../../ui/Button.tsx";
import { Maths } from "../../../../ui/Maths.tsx";
import { Stars } from "../../../../ui/Stars.tsx";
import { startGame, type MathMagicianUi } from "../../actions.ts";
import { entryForAny, withAnyAnswer } from "../../any-answer.tsx";
import { StartCard } from "../../Cards.tsx";
import { CountedField, leftToSolve } from "../../CountedField.tsx";
import { Correction, Helped, sayCorrection } from "../../teaching/Slate.tsx";
import { missToCorrect, withTeaching } from "../../teaching/teaching.ts";
import type { ModeParts, QuestionsProps } from "../../parts.ts";
import { PassTool } from "../../teaching/PassButton.tsx";
import { mathMagicianScreen } from "../../screen.tsx";
import { Cheer, SingleQuestion, WrongAnswers } from "../../SingleQuestion.tsx";
import { withPathQuestions } from "./asking.ts";
import { Lesson } from "./Lesson.tsx";
import { LessonDone } from "../../../../play/path/Cards.tsx";
import { MapLink } from "../../../../play/path/MapLink.tsx";
import { stepEndTitle, StepStars } from "../../../../play/path/StepEnd.tsx";
import styles from "./Path.module.css";
import { ANY_SPEECH } from "../../any-speech.ts";
import { translate } from "../../../../ui/language/words.ts";
import { LeftStat } from "../../../../play/LeftStat.tsx";
import { mostInARow } from "../../most-in-a-row.ts";

/** So many questions show every key that a step can need. */
const SAMPLE_SEEDS = [1, 2, 3, 4];

/** Only a hand-made challenge can have another topic. */
function stepOf(settings: Pick<Settings, "levels">): NumberStep {
  return stepIn(settings) ?? nth(NUMBER_STEPS, 0);
}

function helpIn(state: State): Explanation | undefined {
  const [box] = unsolved(state);
  return box && state.settings.kind === "patient" && state.settings.isHelped
    ? explain(box.question)
    : undefined;
}

/** The one that is being put right counts already. */
function missesIn(state: State): number {
  return state.missedInLevel + Number(state.isCorrecting === true && unsolved(state)[0]?.misses === 0);
}

function Start({ session: { setup }, dispatch }: ViewProps<MathMagicianUi>): ReactNode {
  const { isAssignment } = use(GamePageContext);
  const step = stepOf(setup.settings);
  if (setup.settings.patient === "helped") return <Lesson step={step} onStart={() => dispatch(startGame)} />;
  const [needed, total] = [RIGHT_FOR_A_STAR, QUESTIONS.alone];
  const pitch = t`The boxes wait for you. Get ${needed} of ${total} right first time to win a star.`;
  return (
    <StartCard
      title={translate(step.title)}
      dispatch={dispatch}
      after={
        <>
          {isBeforeReading(step) && (
            <HearAgain line={[pitch, t`Press the yellow button.`].join(" ")} atOnce />
          )}
          <LinkButton
            look="icon"
            icon="help"
            href={lessonAddress(numbersPath, step)}
            target={isAssignment ? "_blank" : undefined}
          >
            {t({ message: `See how`, comment: "A link to the lesson for this step" })}
          </LinkButton>
          {!isAssignment && (
            <LinkButton look="icon" icon="print" href={`#/worksheet?step=${step.id}`}>
              {t`Worksheet`}
            </LinkButton>
          )}
          <MapLink path={numbersPath} />
        </>
      }
    >
      <p className={styles.sample}>
        <Maths text={step.example} of={step} />
      </p>
      <p>{pitch}</p>
    </StartCard>
  );
}

function Questions(props: QuestionsProps): ReactNode {
  const { session, state, dispatch } = props;
  const { watching } = use(GamePageContext);
  const [box] = unsolved(state);
  const miss = box && missToCorrect(state);
  const help = helpIn(state);
  const isHelped = session.setup.settings.patient === "helped";
  const said = miss ? sayCorrection(miss) : gameScreen.prompt(session);
  return (
    <>
      {isHelped && state.verdict?.kind === "right" && <Cheer key={state.solved} />}
      {!isHelped && !miss && (
        <div className={styles.field}>
          <CountedField {...props} />
        </div>
      )}
      {miss && <Correction miss={miss} />}
      {isHelped &&
        !miss &&
        (box && help ? (
          <Helped question={box.question} explanation={help} />
        ) : (
          <SingleQuestion box={box} waiting={t`Well done!`} />
        ))}
      {!watching && (
        <div className={styles.tools}>
          {said && isBeforeReading(stepOf(state.settings)) && <HearAgain line={said} />}
          {!miss && !isHelped && <PassTool dispatch={dispatch} />}
        </div>
      )}
    </>
  );
}

function starNeeds(): string {
  const needed = RIGHT_FOR_A_STAR;
  return t({
    message: `A star takes ${needed} right first time.`,
    comment: "How many questions must be right at the first try to win a star",
  });
}

const PARTS: ModeParts = {
  Stats: ({ session: { run, setup } }) =>
    setup.settings.patient === "alone" ? (
      run?.state.phase !== "ended" && (
        <Stat
          label={t({ message: `Stars`, comment: "Over a number at the top of a game. Room is tight" })}
          value={<Stars won={starsFor(run ? missesIn(run.state) : 0)} />}
        />
      )
    ) : (
      <LeftStat count={run && leftToSolve(run.state)} />
    ),
  Start,
  Questions,
  ownEnd: ({ session: { setup }, dispatch }, state) =>
    setup.settings.patient === "helped" && (
      <LessonDone
        wizard
        path={numbersPath}
        step={stepOf(setup.settings)}
        isFinished={state.finished.length > 0}
        voice={
          isBeforeReading(stepOf(setup.settings)) && (
            <HearAgain line={t`Press the yellow button to play on your own.`} atOnce />
          )
        }
        onStart={() => dispatch(startGame)}
      />
    ),
  ending: ({ setup: { settings } }, state) => ({
    title: stepEndTitle(resultOf(settings, state)),
    extra: mostInARow(state),
    onward: continueAddress(numbersPath),
    lesson: (
      <>
        <StepStars result={resultOf(settings, state)} needs={starNeeds()} />
        <WrongAnswers state={state} />
      </>
    ),
  }),
  speech: ANY_SPEECH,
  entry: entryForAny((settings) =>
    SAMPLE_SEEDS.flatMap((seed) => dealt(resolve(settings), seed, 0) ?? []).map(({ answer }) => answer),
  ),
};

const usual = withTeaching(withPathQuestions(withAnyAnswer(mathMagicianScreen(mathMagician, PARTS))), helpIn);

export const gameScreen: GameScreen<MathMagicianUi> = {
  ...usual,
  isUntimed: () => true,
  isSpoken: ({ settings }) => isBeforeReading(stepOf(settings)),
  speechOf(event, state) {
    const isStarred =
      state.settings.kind === "patient" && !state.settings.isHelped && state.finished.length > 0;
    if (event.kind === "gameOver" && isStarred) {
      const stars = starsFor(state.missedInLevel);
      return plural(stars, { one: "# star.", other: "# stars." });
    }
    return usual.speechOf(event, state);
  },
};
