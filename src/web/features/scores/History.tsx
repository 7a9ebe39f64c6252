import { t } from "@lingui/core/macro";
import { useId, type ReactNode } from "react";
import { cabinetNamed } from "../../games/list.ts";
import type { StoredRun } from "../../storage/stored-run.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { variables } from "../../ui/variables.ts";
import styles from "./History.module.css";
import { modeName, showTime } from "../../widgets/run-names.ts";
import { AnalysisButton } from "../../play/frame/RunButtons.tsx";
import { slownessOf } from "../../../core/slow.ts";
import { speedName } from "../../play/speed.ts";

function HistoryRow({
  run: { id, day, task, replay },
  isBest,
}: {
  readonly run: StoredRun;
  readonly isBest: boolean;
}): ReactNode {
  const facts = useId();
  const { title, colour } = cabinetNamed(replay.game);
  const slowness = slownessOf(replay.settings);
  return (
    <li data-run={id}>
      <AnalysisButton run={id} describedBy={facts} />
      <a className={styles.entry} href={`#/replay?run=${id}`} style={variables({ tint: `var(--${colour})` })}>
        <span className={styles.play}>
          <Icon name="play" />
          <span className="spoken-only">{t({ message: `Watch`, comment: "Verb: watch a replay" })}</span>
        </span>
        <span id={facts} className={styles.facts}>
          <b>{title}</b>{" "}
          {day === undefined
            ? modeName(replay)
            : t({ message: `Daily`, comment: "The challenge of the day. Room is tight." })}
          {day !== undefined && slowness > 1 && <> · {speedName(slowness)}</>}
          {!replay.result.finished && replay.result.score === 0 && <> · {t`Not finished`}</>}
          {task && (
            <>
              {" "}
              · <bdi>{new URLSearchParams(task).get("task")}</bdi>
            </>
          )}
          {replay.result.shownAgain && (
            <> · {t({ message: `Shown again`, comment: "In this game Simon repeated a series" })}</>
          )}
          <time dateTime={replay.startedAt}>{showTime(replay.startedAt)}</time>
        </span>
        <span className={styles.score}>
          {isBest && <Icon name="star" />}
          <span className="spoken-only">{isBest ? t`Best score` : t`Score`} </span>
          {replay.result.score}
        </span>
      </a>
      {task && (
        <LinkButton href={`#/hand-in?run=${id}`} aria-describedby={facts}>
          {t({ message: `Hand in`, comment: "A pupil sends a result to their teacher" })}
        </LinkButton>
      )}
    </li>
  );
}

interface Props {
  readonly runs: readonly StoredRun[];
  readonly bests: readonly StoredRun[];
}

export function History({ runs, bests }: Props): ReactNode {
  return (
    <ol className={styles.history}>
      {runs.map((run) => (
        <HistoryRow key={run.id} run={run} isBest={run.score > 0 && bests.some(({ id }) => id === run.id)} />
      ))}
    </ol>
  );
}
