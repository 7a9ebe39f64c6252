import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { bitQuestion } from "../../../../../arithmetic/computing/forms/solve.ts";
import type { BitStep } from "../../../../../arithmetic/computing/steps/step.ts";
import { BIT_STEPS } from "../../../../../arithmetic/computing/steps/worlds.ts";
import { explainAny } from "../../../../../arithmetic/syllabus/explain.ts";
import { nth } from "../../../../../core/nth.ts";
import { continueAddress, MOST_STARS } from "../../../../../core/path.ts";
import { bitsPath } from "../../../../../games/flippy-bit/bits-path.ts";
import { resultOf, starsIn, stepIn } from "../../../../../games/flippy-bit/modes/path.ts";
import type { QuizSettings } from "../../../../../games/flippy-bit/rules/quiz-types.ts";
import { isQuiz, scoreOf, type QuizState } from "../../../../../games/flippy-bit/rules/quiz.ts";
import { Asked } from "../../../../play/explaining/Asked.tsx";
import paper from "../../../../play/explaining/Working.module.css";
import { Working } from "../../../../play/explaining/Working.tsx";
import { EndCard } from "../../../../play/frame/EndCard.tsx";
import { Stat } from "../../../../play/frame/Frame.tsx";

import type { GameScreen, ViewProps } from "../../../../play/loop/game-screen.ts";
import { LessonCard, LessonDone } from "../../../../play/path/Cards.tsx";
import { stepEndTitle, StepStars } from "../../../../play/path/StepEnd.tsx";
import { timeTaken } from "../../quiz/time-taken.ts";
import { Stars } from "../../../../ui/Stars.tsx";
import { restart, type FlippyBitUi } from "../../actions.ts";
import { Field } from "../../quiz/Field.tsx";
import { FireButtons } from "../../quiz/FireButtons.tsx";
import { HowToAnswer } from "../../quiz/HowToAnswer.tsx";
import { Misses } from "../../quiz/Misses.tsx";
import type { QuizProps } from "../../quiz/parts.ts";
import { quizScreen } from "../../quiz/screen.tsx";
import { translate } from "../../../../ui/language/words.ts";
import { LeftStat } from "../../../../play/LeftStat.tsx";

/** Only a hand-made challenge can have other topics. */
function stepOf(quiz: QuizSettings | undefined): BitStep {
  return stepIn(quiz) ?? nth(BIT_STEPS, 0);
}

function whatAStarTakes({ settings: { count } }: QuizState): string {
  const needed = count - MOST_STARS + 1;
  return t({
    message: `A star takes ${needed} of ${count} right first time.`,
    comment: "So many of the questions must be right at the first try",
  });
}

function starsInWords(won: number): string {
  const most = MOST_STARS;
  return plural(most, { one: `${won} of # star.`, other: `${won} of # stars.` });
}

function Lesson({ session, dispatch }: ViewProps<FlippyBitUi>): ReactNode {
  const step = stepOf(session.setup.settings.quiz);
  const question = bitQuestion(step.example);
  const explanation = explainAny(question);
  return (
    <LessonCard path={bitsPath} step={step} onStart={() => dispatch(restart)}>
      <p className={paper.idea}>{translate(step.idea)}</p>
      <p className={paper.asked} data-long="">
        <Asked question={question} />
      </p>
      {explanation && <Working of={question} explanation={explanation} />}
    </LessonCard>
  );
}

function End({ session, state, dispatch }: QuizProps): ReactNode {
  const again = (): void => dispatch(restart);
  if (state.settings.way === "helped")
    return <LessonDone path={bitsPath} step={stepOf(state.settings)} isFinished onStart={again} />;
  const result = resultOf(state);

  return (
    <EndCard
      title={stepEndTitle(result)}
      result={session.rules.result(state)}
      extra={[t({ message: `Time`, comment: "Over a time taken or left. Room is tight" }), timeTaken(state)]}
      flawed={false}
      onward={continueAddress(bitsPath)}
      onPlayAgain={again}
    >
      <StepStars result={result} needs={whatAStarTakes(state)} />
      <Misses state={state} />
    </EndCard>
  );
}

const usual = quizScreen({
  how: (state) => (
    <HowToAnswer title={translate(stepOf(state.settings).title)} state={state}>
      {state.settings.way === "alone"
        ? whatAStarTakes(state)
        : t({ message: `Try three, with help.`, comment: "Three questions" })}
    </HowToAnswer>
  ),
  before: (props) => props.session.setup.settings.quiz?.way === "helped" && <Lesson {...props} />,
  stats: (state) =>
    state.phase.kind !== "ended" && (
      <>
        <Stat label={t`Score`} value={scoreOf(state)} testId="score" />
        <LeftStat count={state.quiz.items.length - state.quiz.place} />
        {state.settings.way === "alone" && <Stat label={t`Stars`} value={<Stars won={starsIn(state)} />} />}
      </>
    ),
  Field: (props) => (
    <Field
      {...props}
      idea={props.state.settings.way === "helped" ? translate(stepOf(props.state.settings).idea) : undefined}
    />
  ),
  Buttons: FireButtons,
  End,
});

export const gameScreen: GameScreen<FlippyBitUi> = {
  ...usual,
  onOpen: (session, moment) =>
    session.setup.settings.quiz?.way === "helped" ? session : restart(session, moment),
  speechOf: (event, state) =>
    event.kind === "completed" && isQuiz(state) && state.settings.way === "alone"
      ? starsInWords(starsIn(state))
      : usual.speechOf(event, state),
};
