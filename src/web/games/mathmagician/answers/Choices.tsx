import type { ReactNode } from "react";
import { CHOICE_LETTERS, type Choice } from "../../../../arithmetic/answers/answer.ts";
import type { Action, Dispatch } from "../../../play/loop/session.ts";
import { Maths } from "../../../ui/Maths.tsx";
import { TYPING, type MathMagicianUi } from "../actions.ts";
import styles from "./Choices.module.css";

const LONGEST_SIDE_BY_SIDE = 16;

function pick(letter: string): Action<MathMagicianUi> {
  return (session, moment) => TYPING.submit(TYPING.edit(() => `${letter})`)(session, moment), moment);
}

/** Where a choice is itself a letter, typing that letter picks it, so the others' letters would mislead. */
export function isLettered({ choices }: Choice): boolean {
  return !choices.some((choice) => /^[a-f]$/i.test(choice));
}

interface Props {
  readonly answer: Choice;
  /** The right one is marked. */
  readonly isRevealed: boolean;
  readonly dispatch: Dispatch<MathMagicianUi>;
}

export function Choices({ answer, isRevealed, dispatch }: Props): ReactNode {
  const isLong = answer.choices.some(({ length }) => length > LONGEST_SIDE_BY_SIDE);
  return (
    <div className={styles.choices} role="group" aria-label="Choices" data-long={isLong || undefined}>
      {answer.choices.map((choice, index) => (
        <button
          key={index}
          type="button"
          data-right={(isRevealed && choice === answer.right) || undefined}
          onClick={() => dispatch(pick(CHOICE_LETTERS.charAt(index)))}
        >
          {isLettered(answer) && <b aria-hidden="true">{CHOICE_LETTERS.charAt(index)}</b>}
          <Maths text={choice} />
        </button>
      ))}
    </div>
  );
}
