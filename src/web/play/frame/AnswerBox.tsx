import { t } from "@lingui/core/macro";
import { memo, useLayoutEffect, useRef, type ReactNode } from "react";
import type { Dispatch, UiTypes } from "../loop/session.ts";
import { Button } from "../../ui/Button.tsx";
import { showSum, type TypedNotation } from "../../ui/language/sums.ts";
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

export function notANumber(): string {
  const example = showSum(12);
  return t`Type a number, like ${example}.`;
}

export function tooLate(): string {
  return t({ message: `Too late`, comment: "The answer was right, but its box had landed. Room is tight" });
}

export function answerLabel(): string {
  return t({ message: `Answer`, comment: "A noun. It names the box in which an answer is typed" });
}

function notThat(answer: string): string {
  return t({
    message: `Not ${answer}`,
    comment: "Shown in the answer box after a wrong answer. Room is tight",
  });
}

/** React would put the caret at the end if it had to rewrite the box, so that is done here first. */
function rewrite(box: HTMLInputElement, { show, read }: TypedNotation): string {
  const typed = read(box.value);
  if (box.value !== show(typed)) {
    const caret = show(read(box.value.slice(0, box.selectionEnd ?? 0))).length;
    box.value = show(typed);
    box.setSelectionRange(caret, caret);
  }
  return typed;
}

interface Props<G extends UiTypes> {
  readonly typing: TypingActions<G>;
  readonly typed: string;
  readonly notation: TypedNotation;
  readonly placeholder?: string | undefined;
  readonly feedback: AnswerFeedback | undefined;
  /** What to say of an answer that cannot be read. */
  readonly hint?: string | undefined;
  /** The wrong answer was right a moment before. */
  readonly isLate?: boolean;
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
  notation,
  placeholder = answerLabel(),
  feedback,
  hint = notANumber(),
  isLate,
  playing,
  bare,
  dispatch,
}: Props<G>): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const refusal = (answer: string): string => (isLate ? tooLate() : notThat(notation.show(answer)));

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
          aria-label={answerLabel()}
          // A number runs left to right on every page, and a word as its letters do.
          dir="auto"
          placeholder={feedback ? "" : placeholder}
          value={notation.show(typed)}
          readOnly={!playing}
          maxLength={longest}
          inputMode={bare ? "none" : "decimal"}
          autoCapitalize="off"
          autoCorrect="off"
          autoComplete="off"
          spellCheck={false}
          onChange={({ target }) => {
            const text = rewrite(target, notation);
            dispatch(edit(() => text));
          }}
        />
        {feedback && (
          <p
            key={feedback.at}
            className={styles.feedback}
            data-kind={feedback.hint ? "hint" : feedback.kind}
            data-long={feedback.typed.length > 12 || undefined}
          >
            {feedback.kind === "wrong" ? refusal(feedback.typed) : hint}
          </p>
        )}
      </div>
      {!bare && (
        <Button type="submit" look="primary" icon="check">
          {t({ message: `Submit`, comment: "Hands in the typed answer. Room is tight" })}
        </Button>
      )}
    </form>
  );
}

export const AnswerBox = memo(Box) as typeof Box;
