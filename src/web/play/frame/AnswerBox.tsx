import { memo, useLayoutEffect, useRef, type ReactNode } from "react";
import type { Dispatch, UiTypes } from "../loop/session.ts";
import { Button } from "../../ui/Button.tsx";
import styles from "./AnswerBox.module.css";
import type { TypingActions } from "./typing.ts";

/** What was wrong with the last answer. Each moment shakes the box anew. */
export interface AnswerFeedback {
  readonly kind: "wrong" | "unreadable" | "right";
  readonly typed: string;
  readonly at: number;
  /** It is no mistake, and gets advice. */
  readonly hint?: object | undefined;
}

export const NOT_A_NUMBER = "Type a number, like 12.";

interface Props<G extends UiTypes> {
  readonly typing: TypingActions<G>;
  readonly typed: string;
  readonly placeholder?: string | undefined;
  readonly feedback: AnswerFeedback | undefined;
  /** What to say of an answer that cannot be read. */
  readonly hint?: string | undefined;
  readonly playing: boolean;
  /** Without Submit or the system's keyboard: for a keypad, which has its own, and for a replay. */
  readonly bare: boolean;
  readonly dispatch: Dispatch<G>;
}

function isTyping({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey && /^(\S|Backspace)$/u.test(key);
}

function Box<G extends UiTypes>({
  typing: { edit, submit, longest },
  typed,
  placeholder = "Answer",
  feedback,
  hint = NOT_A_NUMBER,
  playing,
  bare,
  dispatch,
}: Props<G>): ReactNode {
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
          placeholder={feedback ? "" : placeholder}
          value={typed}
          readOnly={!playing}
          maxLength={longest}
          inputMode={bare ? "none" : "decimal"}
          autoCapitalize="off"
          autoCorrect="off"
          autoComplete="off"
          spellCheck={false}
          onChange={({ target: { value } }) => dispatch(edit(() => value))}
        />
        {feedback && (
          <p
            key={feedback.at}
            className={styles.feedback}
            data-kind={feedback.hint ? "hint" : feedback.kind}
            data-long={feedback.typed.length > 12 || undefined}
          >
            {feedback.kind === "wrong" ? `Not ${feedback.typed}` : hint}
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
}

export const AnswerBox = memo(Box) as typeof Box;
