import { t } from "@lingui/core/macro";
import { useState, type ReactNode } from "react";
import type { PupilRecord } from "../../../api/replies.ts";
import { showVariant } from "../../play/option-words.ts";
import { Button } from "../../ui/Button.tsx";
import { Row } from "../../ui/Layout.tsx";
import { titleOf } from "../../widgets/assignment-words.ts";
import { RunTable } from "../../widgets/class/RunTable.tsx";
import styles from "../../widgets/class/Teacher.module.css";
import { showTime } from "../../widgets/run-names.ts";

const RUNS_SHOWN = { first: 5, more: 50 };

export function PupilRuns({ runs, here }: Pick<PupilRecord, "runs"> & { readonly here: string }): ReactNode {
  const [shown, setShown] = useState(RUNS_SHOWN.first);
  if (runs.length === 0)
    return (
      <p className={styles.soft}>{t({ message: `None yet.`, comment: "No games have been played." })}</p>
    );
  return (
    <>
      <RunTable
        heading={t({ message: `Watch`, comment: "A column heading, above links to replays" })}
        runs={runs.slice(0, shown)}
        linkTo={(run) => (
          <a href={`${here}&run=${run.id}`}>
            {titleOf(run.game, run.mode)}
            <small>{[showTime(run.at), showVariant(run.options)].filter(Boolean).join(", ")}</small>
          </a>
        )}
      />
      {runs.length > shown && (
        <Row>
          <Button onClick={() => setShown(shown + RUNS_SHOWN.more)}>
            {t({ message: `Show older`, comment: "A button: show older work or games" })}
          </Button>
        </Row>
      )}
    </>
  );
}
