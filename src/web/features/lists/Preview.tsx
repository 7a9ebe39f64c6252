import { memo, type ReactNode } from "react";
import { fromListed } from "../../../arithmetic/listed.ts";
import type { NumberForm } from "../../../core/question-list.ts";
import type { Reading } from "../../../files/lists/list-file.ts";
import type { Problem } from "../../../files/tables/account.ts";
import { counted } from "../../ui/counted.ts";
import { AnswerText, Maths } from "../../ui/Maths.tsx";
import styles from "./Editor.module.css";

const KEYS = { "worked out": "worked out", checked: "checked", trusted: "as given" };

const FORMS: Readonly<Record<NumberForm, string>> = {
  lowest: "in lowest terms",
  mixed: "as a mixed number",
  fraction: "as one fraction",
  "same-bottom": "with this denominator",
  decimal: "as a decimal",
  rounded: "rounded",
};

function Problems({ problems }: { readonly problems: readonly Problem[] }): ReactNode {
  return (
    <ul className={styles.problems} tabIndex={0} aria-label="Problems">
      {problems.map(({ message }, index) => (
        <li key={index}>{message}</li>
      ))}
    </ul>
  );
}

/** Each question as it was understood. */
export const Preview = memo(function Preview({
  reading: { questions, problems, skipped },
}: {
  readonly reading: Reading;
}): ReactNode {
  return (
    <>
      <p role="status">
        <b>{counted(questions.length, "question")}</b>
        {problems.length > 0 && `, and ${counted(problems.length, "problem")} to fix or leave out`}
      </p>
      {problems.length > 0 && <Problems problems={problems} />}
      {skipped.length > 0 && (
        <details className={styles.skipped}>
          <summary>
            {skipped.length === 1 ? "1 row is skipped" : `${skipped.length} rows are skipped`}
          </summary>
          <ul tabIndex={0}>
            {skipped.map(({ row, why }, index) => (
              <li key={index}>{`Row ${row}: ${why}`}</li>
            ))}
          </ul>
        </details>
      )}
      {questions.length > 0 && (
        <div className={styles.preview} tabIndex={0} role="group" aria-label="Questions as understood">
          <table>
            <thead>
              <tr>
                <th>Row</th>
                <th>Question</th>
                <th>Answer</th>
              </tr>
            </thead>
            <tbody>
              {questions.map((question, index) => (
                <tr key={index}>
                  <td>{question.row}</td>
                  <td>
                    <Maths text={question.text} />
                    {question.choices && <p className={styles.options}>{question.choices.join(" · ")}</p>}
                  </td>
                  <td>
                    <AnswerText question={fromListed(question)} />
                    {question.alternatives?.map((word) => ` / ${word}`)}{" "}
                    <small>{question.form ? FORMS[question.form] : KEYS[question.key]}</small>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </>
  );
});
