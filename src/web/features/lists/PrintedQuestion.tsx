// One question on paper: with room for its answer, or with the answer.
import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { CHOICE_LETTERS, isCurrency } from "../../../arithmetic/answers/answer.ts";
import { isInWords } from "../../../arithmetic/numbers/notation.ts";
import { showAnswer, type Question } from "../../../arithmetic/questions.ts";
import { isolated } from "../../ui/language/intl.ts";
import { showMaths, showUnit, written } from "../../ui/language/maths.ts";
import { Answered, isSumOfMeasures, leadToAnswer, Maths } from "../../ui/Maths.tsx";
import styles from "./Worksheet.module.css";
import type { Problem } from "../../../arithmetic/computing/problem.ts";
import { explainAny } from "../../../arithmetic/syllabus/explain.ts";
import { problemOf } from "../../../arithmetic/syllabus/problems.ts";
import { Marked } from "../../play/explaining/Asked.tsx";
import { Working } from "../../play/explaining/Working.tsx";
import { BitsText } from "../../ui/BitsText.tsx";

/** Bits go in boxes, one each. */
function BitsBlank({
  question,
  problem: { answer },
}: {
  readonly question: Question;
  readonly problem: Problem;
}): ReactNode {
  return (
    <>
      <BitsText text={question.text} />
      <span className={styles.choices}>
        {answer.kind === "choice" &&
          answer.choices.map((choice) => (
            <span key={choice}>
              ☐ <bdi>{showMaths(choice, question)}</bdi>
            </span>
          ))}
        {answer.kind === "binary" && (
          <span className={styles.boxes} dir="ltr">
            {Array.from(answer.digits, (_, at) => (
              <i key={at} />
            ))}
          </span>
        )}
        {answer.kind !== "choice" && answer.kind !== "binary" && (
          <span>
            <span className={styles.line} data-kind={answer.kind} />{" "}
            {answer.kind === "quantity" && showUnit(answer)}
          </span>
        )}
      </span>
    </>
  );
}

export function WorkedKey({ question }: { readonly question: Question }): ReactNode {
  const explanation = explainAny(question);
  return (
    <>
      <Marked question={question} />
      {explanation && <Working of={question} explanation={explanation} />}
    </>
  );
}

export function WorkedBlank({ question }: { readonly question: Question }): ReactNode {
  const problem = problemOf(question);
  return problem ? <BitsBlank question={question} problem={problem} /> : <Blank question={question} />;
}

/** A missing number is written in its gap, a choice is ringed, and any other answer goes on a line. */
export function Blank({ question }: { readonly question: Question }): ReactNode {
  const { text, answer } = question;
  // "More: 4 or 7?" holds its own choices.
  if (answer.kind === "choice" && text.includes(answer.choices.join(" or ")))
    return (
      <>
        <Maths text={text} of={question} />{" "}
        {t({ message: `Ring it.`, comment: "On a worksheet: draw a circle round the answer" })}
      </>
    );
  if (answer.kind === "choice")
    return (
      <>
        <Maths text={text} of={question} />
        <span className={styles.choices}>
          {answer.choices.map((choice, index) => (
            <span key={index}>
              <b>{CHOICE_LETTERS.charAt(index)}</b> <Maths text={choice} of={question} />
            </span>
          ))}
        </span>
      </>
    );
  if (/= \? /.test(text) && isInWords(text))
    return <Maths text={text.replace("?", "______")} of={question} />;
  if (!isInWords(text) && text.includes("?")) return <Maths text={text} of={question} />;
  const asked = isInWords(text) && !isSumOfMeasures(text) ? text : text + leadToAnswer(text);
  const unit = answer.kind === "quantity" ? showUnit(answer) : "";
  // Some regions write the sign after the amount.
  const isUnitFirst =
    answer.kind === "quantity" &&
    isCurrency(answer.unit ?? "") &&
    !showMaths(showAnswer(question), question).endsWith(unit);
  return (
    <span dir={written(asked, question).dir}>
      <Maths text={asked} of={question} />
      {isUnitFirst && ` ${unit}`}
      <span className={styles.line} data-kind={answer.kind} />
      {unit && !isUnitFirst && ` ${unit}`}
    </span>
  );
}

export function Key({ question }: { readonly question: Question }): ReactNode {
  const { answer } = question;
  return (
    <>
      <Answered question={question} />
      {answer.kind === "choice" && ` (${CHOICE_LETTERS.charAt(answer.choices.indexOf(answer.right))})`}
      {answer.kind === "word" && answer.accepted.slice(1).map((word) => ` / ${isolated(word)}`)}
    </>
  );
}
