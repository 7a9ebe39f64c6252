import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState, type ReactNode } from "react";
import type { Question } from "../../../arithmetic/questions.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Chips } from "../../ui/Chips.tsx";
import { showMaths } from "../../ui/language/maths.ts";
import { Row } from "../../ui/Layout.tsx";
import { Nib } from "../../ui/Nib.tsx";
import { Page } from "../../widgets/Page.tsx";
import styles from "./Worksheet.module.css";
import { Blank, Key, WorkedBlank, WorkedKey } from "./PrintedQuestion.tsx";

function partNames(): Readonly<Record<string, string>> {
  return { questions: t`Worksheet`, answers: t`Answer key` };
}
const LONGEST_IN_A_COLUMN = 22;

interface Props {
  readonly title: string;
  readonly questions: readonly Question[];
  /** Printed on both parts, so that a key is matched with its own sheet. */
  readonly version: number;
  readonly another: readonly [label: string, href: string];
  readonly playAt: string;
  /** The same questions on the whiteboard, for going through the answers. */
  readonly boardAt: string;
  /** Its key shows the working, and its questions have room for it. */
  readonly isWorked?: boolean;
}

export function Worksheet({
  title,
  questions,
  version,
  another: [label, href],
  playAt,
  boardAt,
  isWorked,
}: Props): ReactNode {
  const [Asking, Answering] = isWorked ? [WorkedBlank, WorkedKey] : [Blank, Key];
  const [parts, setParts] = useState<readonly string[]>(Object.keys(partNames()));
  const name = <bdi>{title}</bdi>;
  const sheetNumber = version + 1;
  const line = <span className={styles.line} />;
  const total = questions.length;
  return (
    <Page title={t`Worksheet`}>
      <div className={styles.tools}>
        <Row>
          <Button look="primary" icon="print" onClick={() => print()}>{t`Print`}</Button>
          <LinkButton icon="restart" href={href}>
            {label}
          </LinkButton>
          <LinkButton icon="play" href={playAt}>
            {t({ message: `Play these`, comment: "Button: play the questions of this worksheet" })}
          </LinkButton>
          <LinkButton icon="film" href={boardAt}>
            {t({ message: `Whiteboard`, comment: "The page for a classroom’s big screen" })}
          </LinkButton>
        </Row>
        <Chips
          label={t({
            message: `Each starts its own page`,
            comment: "Above the choice of parts to print: worksheet, answer key",
          })}
          values={Object.keys(partNames())}
          titles={partNames()}
          chosen={parts}
          several
          onChange={(chosen) => chosen.length > 0 && setParts(chosen)}
        />
      </div>
      {parts.map((part) => (
        <section key={part} className={styles.sheet} data-part={part} data-worked={isWorked}>
          <header>
            <Nib wizard />
            <h2>{part === "answers" ? <Trans>Answers: {name}</Trans> : name}</h2>
            <small>{t({ message: `Sheet ${sheetNumber}`, comment: "Which version of a worksheet" })}</small>
          </header>
          {part === "questions" && (
            <p className={styles.pupil}>
              {t`Name`} {line} {t({ message: `Date`, comment: "Before a line on a worksheet" })} {line}
              {isWorked && (
                <span>
                  <Trans comment="On a test paper. The teacher writes the score on the line">
                    Marks {line} of {total}
                  </Trans>
                </span>
              )}
            </p>
          )}
          <ol>
            {questions.map((question, index) => (
              <li
                key={index}
                data-long={
                  showMaths(question.text, question).length > LONGEST_IN_A_COLUMN ||
                  question.answer.kind === "choice" ||
                  question.answer.kind === "word" ||
                  undefined
                }
              >
                <div>
                  {part === "answers" ? <Answering question={question} /> : <Asking question={question} />}
                </div>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </Page>
  );
}
