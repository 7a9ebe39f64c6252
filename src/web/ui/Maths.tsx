import { Fragment, type ReactNode } from "react";
import { spokenAnswer } from "../../arithmetic/answers/speech.ts";
import { isInWords, lowered, POWER } from "../../arithmetic/numbers/notation.ts";
import { showAnswer, type Question } from "../../arithmetic/questions.ts";
import { spoken } from "../../arithmetic/numbers/speech.ts";
import { upTo } from "../../core/nth.ts";
import styles from "./Maths.module.css";

const FRACTION = String.raw`(?<![\d/.])\d+/\d+(?![\d/]|\.\d)`;
const UNKNOWN = String.raw`(?:\?|(?<![a-z])(?!(?<=[\d?] )r [\d?])[a-z](?![a-z]))`;
const ROOT = String.raw`√(?:[\d.]+|[a-z?]|\([^()]*\))`;

const IN_WORDS = new RegExp(`(${FRACTION}|${POWER}|${ROOT}|●+|☐)`);
const IN_MATHS = new RegExp(
  String.raw`(${FRACTION}|${UNKNOWN}/\d+|\d+/${UNKNOWN}|${POWER}|${ROOT}|${UNKNOWN}|●+|☐)`,
);

/** In rows of five, as in a ten frame. */
function Dots({ count }: { readonly count: number }): ReactNode {
  return (
    <span className={styles.dots}>
      {upTo(count).map((dot) => (
        <i key={dot} />
      ))}
    </span>
  );
}

function piece(text: string): ReactNode {
  if (text === "?") return <span className={styles.blank}>?</span>;
  if (text === "☐") return <span className={styles.blank}>&nbsp;</span>;
  if (text.startsWith("●")) return <Dots count={text.length} />;
  if (/^[a-z]$/.test(text)) return <var>{text}</var>;
  if (text.startsWith("√"))
    return (
      <span className={styles.root}>
        <svg viewBox="0 0 12 20" preserveAspectRatio="none">
          <path d="m.5 12 2.5-1.5 3.5 8.5L12 0" />
        </svg>
        <span>{typeset(text.slice(1).replace(/^\((.*)\)$/, "$1"))}</span>
      </span>
    );
  const [top = "", bottom] = text.split("/");
  if (bottom === undefined) return <sup>{lowered(text)}</sup>;
  return (
    <span className={styles.fraction}>
      <span>{typeset(top)}</span>
      <span>{typeset(bottom)}</span>
    </span>
  );
}

function typeset(text: string): ReactNode {
  const parts = text.split(
    isInWords(text) || /^\d+p [+−] \d+p =(?: \d+p| )$/.test(text) ? IN_WORDS : IN_MATHS,
  );
  return parts.map((part, index) => <Fragment key={index}>{index % 2 === 1 ? piece(part) : part}</Fragment>);
}

/** A question or an answer as school writes it, and for a screen reader as a teacher says it. */
export function Maths({
  text,
  said = spoken(text),
}: {
  readonly text: string;
  readonly said?: string;
}): ReactNode {
  return (
    <span
      className={styles.maths}
      role="img"
      aria-label={said}
      dir="auto"
      translate={isInWords(text) ? "yes" : "no"}
    >
      {typeset(text)}
    </span>
  );
}

export function isSumOfMeasures(text: string): boolean {
  return /^(?:[£$€]?[\d.]+ ?(?:[a-z]{1,2}|min)?(?: [+−×÷] (?!$)|$)){2,}$/.test(text);
}

/** What stands between a question and its answer: ` = `, `, x = ` after an equation, or an arrow after words. */
export function leadToAnswer(text: string): string {
  if (isSumOfMeasures(text)) return " = ";
  if (isInWords(text) || /, |^[\d.]+$|☐|= \? |\?\/|(?![a-z])\p{L}/u.test(text)) return " → ";
  return text.includes("=") ? `, ${/[a-z?]/.exec(text.replaceAll(" of ", ""))?.[0] ?? "?"} = ` : " = ";
}

/** Only a number is typeset: a word's letter is no unknown, and nor is the r of a remainder. */
export function AnswerText({ question }: { readonly question: Question }): ReactNode {
  const { answer } = question;
  const shown = showAnswer(question);
  const said = spokenAnswer(answer, shown);
  if (answer.kind === undefined || answer.kind === "choice" || shown.includes("/"))
    return <Maths text={shown} said={said} />;
  return (
    <span className={styles.maths} role="img" aria-label={said} dir="auto" translate="no">
      {shown}
    </span>
  );
}

export function Answered({ question }: { readonly question: Question }): ReactNode {
  const answer = showAnswer(question);
  const [before = "", after, ...more] = question.text.split(/[?☐]/);
  const isFilledIn =
    after !== undefined &&
    more.length === 0 &&
    !isInWords(question.text) &&
    /^[\d.<=>]+$/.test(answer) &&
    !/[√/]\?|\?\//.test(question.text);
  return (
    <>
      {(!isFilledIn || before) && (
        <Maths text={isFilledIn ? before : question.text + leadToAnswer(question.text)} />
      )}
      <b>
        <AnswerText question={question} />
      </b>
      {isFilledIn && after && <Maths text={after} />}
    </>
  );
}
