import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { switchesFor } from "../../../../games/flippy-bit/rules/quiz-entry.ts";
import type { QuizState } from "../../../../games/flippy-bit/rules/quiz.ts";

interface Props {
  readonly title: string;
  readonly state: QuizState;
  readonly children: string;
}

export function HowToAnswer({ title, state, children }: Props): ReactNode {
  const hasRows = state.quiz.items.some(({ question }) => switchesFor(question) > 0);
  return (
    <>
      <p>
        <b>{title}</b>
      </p>
      <p>{children}</p>
      {hasRows && <p className="touch-only">{t`Tap the bits to flip them.`}</p>}
      <p className="keyboard-only">
        {hasRows && t`The number keys flip bits.` + " "}
        <Trans comment="The Enter key hands in the answer">
          <kbd>Enter</kbd> answers.
        </Trans>
      </p>
    </>
  );
}
