import type { ReactNode } from "react";
import { showExact } from "../../arithmetic/exact.ts";
import type { Question } from "../../arithmetic/questions.ts";
import type { Level } from "../../games/mathmagician/types.ts";
import { Card, KeyHint } from "../frame/Overlay.tsx";
import { Button } from "../ui/Button.tsx";
import { Nib } from "../ui/Nib.tsx";
import styles from "./Cards.module.css";
import { TOPIC_NAMES } from "./words.ts";

const SIGNS = { "add-subtract": "+ −", "multiply-divide": "× ÷", "two-steps": "( )" };

export function StartCard({
  levels,
  onStart,
}: {
  readonly levels: readonly Level[];
  readonly onStart: () => void;
}): ReactNode {
  return (
    <Card title="Save the castle!" nib={<Nib wizard />}>
      <p>Answer any falling box to zap it.</p>
      <ol className={styles.levels}>
        {levels.map(({ topic }, index) => (
          <li key={index}>
            <b aria-hidden="true">{SIGNS[topic]}</b>
            {TOPIC_NAMES[topic]}
          </li>
        ))}
      </ol>
      <Button look="primary" icon="play" onClick={onStart}>
        Start Game
      </Button>
      <KeyHint>
        <kbd>Enter</kbd> starts and answers, <kbd>Esc</kbd> pauses
      </KeyHint>
    </Card>
  );
}

export function Missed({ questions }: { readonly questions: readonly Question[] }): ReactNode {
  if (questions.length === 0) return <p>Not one box reached the castle.</p>;
  const distinct = new Map(questions.map(({ text, answer }) => [text, showExact(answer)]));
  return (
    <>
      <h3>{questions.length === 1 ? "1 box" : `${questions.length} boxes`} got away</h3>
      <ul className={styles.missed} tabIndex={0} aria-label="Missed questions">
        {Array.from(distinct, ([text, answer]) => (
          <li key={text}>
            {text} = <b>{answer}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
