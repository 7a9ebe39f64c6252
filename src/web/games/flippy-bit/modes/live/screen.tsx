import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { scoreOf } from "../../../../../games/flippy-bit/rules/quiz.ts";
import { EndCard } from "../../../../play/frame/EndCard.tsx";
import { Stat } from "../../../../play/frame/Frame.tsx";
import { TimeLeft } from "../../../../play/live/TimeLeft.tsx";
import type { GameScreen } from "../../../../play/loop/game-screen.ts";
import { restart, type FlippyBitUi } from "../../actions.ts";
import { Field } from "../../quiz/Field.tsx";
import { FireButtons } from "../../quiz/FireButtons.tsx";
import { Misses } from "../../quiz/Misses.tsx";
import type { QuizProps } from "../../quiz/parts.ts";
import { quizScreen } from "../../quiz/screen.tsx";

function End({ session, state, dispatch }: QuizProps): ReactNode {
  return (
    <EndCard
      title={t`Time’s up!`}
      result={session.rules.result(state)}
      flawed={false}
      onPlayAgain={() => dispatch(restart)}
    >
      <Misses state={state} />
    </EndCard>
  );
}

export const gameScreen: GameScreen<FlippyBitUi> = {
  ...quizScreen({
    how: () => <p>{t`Set or type each answer, then fire.`}</p>,
    stats: (state, now) =>
      state.phase.kind !== "ended" && (
        <>
          <Stat label={t`Score`} value={scoreOf(state)} testId="score" />
          <TimeLeft live={state.quiz.live} now={now} />
        </>
      ),
    Field,
    Buttons: FireButtons,
    End,
  }),
  showsSeconds: true,
};
