import { t } from "@lingui/core/macro";
import { use, useId, useMemo, type ComponentType, type ReactNode } from "react";
import { answeredWrongly } from "../../../games/mathmagician/modes/wrong-answers.ts";
import type { Miss } from "../../../games/mathmagician/rules/types.ts";
import lesson from "../../play/frame/Missed.module.css";
import { Card, KeyHint } from "../../play/frame/Overlay.tsx";
import type { ViewProps } from "../../play/loop/game-screen.ts";
import { Button } from "../../ui/Button.tsx";
import { Nib } from "../../ui/Nib.tsx";
import { startGame, type MathMagicianUi } from "./actions.ts";
import styles from "./Cards.module.css";
import { mayHaveSteps, SessionContext, Why } from "./Why.tsx";
import { TYPED_NUMBER } from "../../ui/language/sums.ts";
import { withElements } from "../../ui/language/with-elements.tsx";

function keysInWords(): ReactNode {
  return withElements(
    (enterKey, escapeKey) => t`${enterKey} starts and answers, ${escapeKey} pauses`,
    <kbd>{t({ message: `Enter`, context: "key", comment: "The name of a key" })}</kbd>,
    <kbd>{t({ message: `Esc`, context: "key", comment: "The name of a key" })}</kbd>,
  );
}

interface StartProps extends Pick<ViewProps<MathMagicianUi>, "dispatch"> {
  readonly title: string;
  readonly children: ReactNode;
  /** Other things to do than start. */
  readonly after?: ReactNode;
}

export function StartCard({ title, dispatch, children, after }: StartProps): ReactNode {
  return (
    <Card title={title} nib={<Nib wizard />}>
      {children}
      <div className={styles.ways}>
        <Button look="primary" icon="play" onClick={() => dispatch(startGame)}>
          {t`Start Game`}
        </Button>
        {after}
      </div>
      <KeyHint>{keysInWords()}</KeyHint>
    </Card>
  );
}

interface MissedProps {
  readonly questions: readonly Miss[];
  /** What to say of no misses, and above some. */
  readonly none?: string;
  readonly some?: string;
  readonly Answered: ComponentType<{ readonly question: Miss }>;
  /** Where answers are more than plain numbers. */
  readonly showGiven?: (given: string, question: Miss) => string;
}

function youMissed(count: number): string {
  return t({ message: `You missed ${count}`, comment: "A heading over the questions that were missed" });
}

function notThis(given: string): string {
  return t({
    message: `, not ${given}`,
    comment: "Follows a sum and its right answer, with the wrong one that was given: “7 × 8 = 56, not 54”",
  });
}

export function Missed({
  questions,
  none = t({ message: `You didn’t miss any!`, comment: "No question was missed" }),
  some = youMissed(questions.length),
  Answered,
  showGiven = TYPED_NUMBER.show,
}: MissedProps): ReactNode {
  const id = useId();
  const { run, rules } = use(SessionContext) ?? {};
  // A wrong answer that was put right before its box landed is worth a look too. Which box it was for is a guess.
  const tried = useMemo(
    () => (run?.state.settings.kind === "falling" && rules ? answeredWrongly(run, rules) : []),
    [run, rules],
  );
  const listed: readonly Miss[] = [
    ...tried
      .map(({ question }) => question)
      .filter(({ text }) => !questions.some((one) => one.text === text)),
    ...questions,
  ];

  // Answering nothing earns no praise.
  if (listed.length === 0) return run?.state.solved ? <p>{none}</p> : null;
  return (
    <>
      <h3>
        {listed.length > questions.length
          ? t({
              message: `Worth another look`,
              comment: "A heading over questions that were answered wrongly",
            })
          : some}
      </h3>
      <ul className={lesson.missed} tabIndex={0} aria-label={t`Missed questions`}>
        {Array.from(new Map(listed.map((question) => [question.text, question])), ([text, question], at) => (
          <li key={text}>
            <span id={`${id}-${at}`}>
              <Answered question={question} />
              {question.typed && <small>{notThis(showGiven(question.typed, question))}</small>}
            </span>
            {mayHaveSteps(question) && <Why miss={question} describedBy={`${id}-${at}`} />}
          </li>
        ))}
      </ul>
    </>
  );
}
