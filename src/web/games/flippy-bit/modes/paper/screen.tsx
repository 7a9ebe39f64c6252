import { t } from "@lingui/core/macro";
import { useEffect, type ReactNode } from "react";
import { isQuiz, scoreOf, type QuizState } from "../../../../../games/flippy-bit/rules/quiz.ts";
import { EndCard } from "../../../../play/frame/EndCard.tsx";
import { Stat } from "../../../../play/frame/Frame.tsx";
import { carryingOn, markEndInHistory } from "../../../../play/loop/carrying-on.ts";
import type { GameScreen } from "../../../../play/loop/game-screen.ts";
import { isActive } from "../../../../play/loop/session.ts";
import { Button } from "../../../../ui/Button.tsx";
import { minutes } from "../../../../ui/minutes.ts";
import { restart, submit, type FlippyBitUi } from "../../actions.ts";
import { itemIn, nextQuestion, quizIn, turnBy, turnTo } from "../../quiz/actions.ts";
import { HowToAnswer } from "../../quiz/HowToAnswer.tsx";
import type { QuizProps } from "../../quiz/parts.ts";
import { quizScreen } from "../../quiz/screen.tsx";
import { Marks } from "./Marks.tsx";
import { blanksInWords, Sheet } from "./Sheet.tsx";
import { timeTaken } from "../../quiz/time-taken.ts";

const LAST_SECONDS = 60;

function marksInWords(state: QuizState, isTimeUp = false): string {
  const marks = scoreOf(state);
  const total = state.quiz.items.length;
  return isTimeUp
    ? t`Time is up: ${marks} out of ${total}`
    : t({ message: `${marks} out of ${total}`, comment: "The marks for a test" });
}

function Buttons({ state: { quiz }, dispatch }: QuizProps): ReactNode {
  return (
    <>
      <div>
        <Button
          look="icon"
          icon="back"
          disabled={quiz.place === 0}
          onClick={() => dispatch(turnBy(-1))}
        >{t`Previous question`}</Button>
      </div>
      <div>
        <Button
          look="tool"
          icon="grid"
          onClick={() => dispatch(turnTo(quiz.items.length))}
        >{t`All questions`}</Button>
      </div>
      <div>
        <Button look="primary" onClick={() => dispatch(nextQuestion)}>{t`Next`}</Button>
      </div>
    </>
  );
}

function End({ session, state, dispatch }: QuizProps): ReactNode {
  const duration = session.run?.duration ?? 0;
  useEffect(markEndInHistory, []);
  return (
    <EndCard
      title={marksInWords(state, duration === state.quiz.endsAt)}
      result={session.rules.result(state)}
      extra={[t({ message: `Time`, comment: "Over a time taken or left. Room is tight" }), timeTaken(state)]}
      flawed={false}
      isLong
      onPlayAgain={() => dispatch(restart)}
    >
      <Marks items={state.quiz.items} />
    </EndCard>
  );
}

function stats({ quiz: { place, items, endsAt }, phase, spawnAt }: QuizState, now: number): ReactNode {
  const left = endsAt && Math.ceil((endsAt - Math.max(now, spawnAt)) / 1000);
  return (
    phase.kind !== "ended" && (
      <>
        {place < items.length ? (
          <Stat label={t`Question`} value={`${place + 1}/${items.length}`} />
        ) : (
          <Stat
            label={t({
              message: `Answered`,
              comment: "Over the number of questions that have an answer. Room is tight",
            })}
            value={`${items.filter(({ given }) => given).length}/${items.length}`}
          />
        )}
        {left !== undefined && (
          <Stat
            label={t({ message: `Time`, comment: "Over a time taken or left. Room is tight" })}
            value={minutes(left)}
            testId="time"
            urgent={left <= LAST_SECONDS}
          />
        )}
      </>
    )
  );
}

const usual = quizScreen({
  how: (state) => (
    <HowToAnswer
      title={t`Test paper`}
      state={state}
    >{t`You can skip a question, and go back to any. The marks come at the end.`}</HowToAnswer>
  ),
  stats,
  Field: Sheet,
  Buttons,
  End,
});

export const gameScreen: GameScreen<FlippyBitUi> = {
  ...usual,
  onceOpen: carryingOn,
  // One key must not throw the marks away.
  keys: { ...usual.keys, Enter: submit, PageUp: turnBy(-1), PageDown: turnBy(1) },
  showsSeconds: true,
  hidesMarks: true,
  prompt(session) {
    const blanks = quizIn(session)?.quiz.items.filter(({ given }) => !given).length ?? 0;
    return isActive(session) && !itemIn(session)
      ? [
          t({ message: `All questions.`, comment: "Read aloud on the page that lists a test's questions" }),
          blanksInWords(blanks),
        ].join(" ")
      : usual.prompt(session);
  },
  speechOf: (event, state) =>
    event.kind === "completed" && isQuiz(state) ? `${marksInWords(state)}.` : usual.speechOf(event, state),
  recap(state, now) {
    const endsAt = state.quiz?.endsAt;
    const own = usual.recap?.(state, now) ?? "";
    if (!endsAt) return own;
    const time = minutes(Math.ceil((endsAt - now) / 1000));
    return [own, t`Time left: ${time}.`].join(" ");
  },
};
