import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { RunSummary } from "../../../api/replies.ts";
import { accuracy } from "../../../core/rules.ts";
import { showPercent } from "./percent.ts";
import styles from "./Teacher.module.css";

interface Props<Run> {
  /** Of the first column. */
  readonly heading: string;
  readonly runs: readonly Run[];
  readonly linkTo: (run: Run) => ReactNode;
}

/** One pupil's runs, each with a link to its replay. */
export function RunTable<Run extends Pick<RunSummary, "id" | "score" | "right" | "wrong">>({
  heading,
  runs,
  linkTo,
}: Props<Run>): ReactNode {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <th scope="col">{t`Score`}</th>
          <th scope="col">
            {t({
              message: `Accuracy`,
              comment: "A column heading: the share of answers that were right",
            })}
          </th>
        </tr>
      </thead>
      <tbody>
        {runs.map((run) => (
          <tr key={run.id}>
            <th scope="row">{linkTo(run)}</th>
            <td>{run.score}</td>
            <td>{showPercent(accuracy(run))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
