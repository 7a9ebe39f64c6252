import { memo, useLayoutEffect, useRef, type ReactNode } from "react";
import { LONGEST_ANSWER, type Verdict } from "../../games/mathmagician/types.ts";
import type { Dispatch } from "../loop/session.ts";
import { Button } from "../ui/Button.tsx";
import { edit, submit, type MagicianSeat } from "./actions.ts";
import styles from "./AnswerBox.module.css";
import { NOT_A_NUMBER } from "./words.ts";

interface Props {
  readonly typed: string;
  readonly complaint: Verdict | undefined;
  readonly playing: boolean;
  /** Without Submit or the system's keyboard: for a keypad, which has its own, and for a replay. */
  readonly bare: boolean;
  readonly dispatch: Dispatch<MagicianSeat>;
}

function isTyping({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey && /^(\S|Backspace)$/u.test(key);
}

export const AnswerBox = memo(function AnswerBox({
  typed,
  complaint,
  playing,
  bare,
  dispatch,
}: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    if (!playing) return undefined;
    const focus = (): void => input.current?.focus({ preventScroll: true });
    const catchTyping = (event: KeyboardEvent): void => {
      if (!isTyping(event)) return;
      if (event.target !== input.current) focus();
      if (event.repeat && event.key !== "Backspace") event.preventDefault();
    };
    focus();
    window.addEventListener("keydown", catchTyping);
    return () => window.removeEventListener("keydown", catchTyping);
  }, [playing]);

  return (
    <form
      className={styles.answer}
      onSubmit={(event) => {
        event.preventDefault();
        dispatch(submit);
      }}
    >
      <div className={styles.scroll}>
        <input
          ref={input}
          aria-label="Answer"
          placeholder={complaint ? "" : "Answer"}
          value={typed}
          readOnly={!playing}
          maxLength={LONGEST_ANSWER}
          inputMode={bare ? "none" : "decimal"}
          autoComplete="off"
          spellCheck={false}
          onChange={({ target: { value } }) => dispatch(edit(() => value))}
        />
        {complaint && (
          <p key={complaint.at} className={styles.complaint} data-kind={complaint.kind}>
            {complaint.kind === "wrong" ? `Not ${complaint.typed}` : NOT_A_NUMBER}
          </p>
        )}
      </div>
      {!bare && (
        <Button type="submit" look="primary" icon="check">
          Submit
        </Button>
      )}
    </form>
  );
});
