import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { Dashboard, HomeworkReport, HomeworkWeek } from "../../../api/replies.ts";
import { weekOf } from "../../../core/weeks.ts";
import { Icon } from "../../ui/Icon.tsx";
import styles from "./Homework.module.css";
import type { Day } from "../../../core/daily.ts";
import { showDay, showMinutes } from "../../widgets/progress/words.ts";

function Days({ week: { state, daysDone, daysNeeded } }: { readonly week: HomeworkWeek }): ReactNode {
  if (state === "holiday")
    return t({ message: `Holiday`, comment: "A week of school holiday. Room is tight." });
  if (state === "free") return t({ message: `Not set`, comment: "A week with no homework. Room is tight." });
  const days = t({
    message: `${daysDone} of ${daysNeeded}`,
    comment: "Days of homework done in a week. Room is tight.",
  });
  if (state === "open") return days;
  const verdict =
    state === "done"
      ? t({ message: `Done:`, comment: "Read out before “3 of 3” days of homework" })
      : t({ message: `Not done:`, comment: "Read out before “1 of 3” days of homework" });
  return (
    <>
      {state === "done" && <Icon name="check" />}
      <span className="spoken-only">{`${verdict} `}</span>
      {days}
    </>
  );
}

function Week({ monday, today }: { readonly monday: Day; readonly today: Day }): ReactNode {
  const date = showDay(monday);
  return monday === weekOf(today) ? (
    <Trans>
      <small>This week</small> {date}
    </Trans>
  ) : (
    <Trans>
      <small>Week of</small> {date}
    </Trans>
  );
}

interface Props {
  readonly group: Dashboard;
  readonly report: HomeworkReport;
}

/** The newest week comes first, so that a phone shows it without scrolling. */
export function HomeworkGrid({ group, report }: Props): ReactNode {
  const rows = new Map(report.pupils.map((row) => [row.id, row]));
  return (
    <div className={styles.grid} role="region" aria-label={t`Homework by week`} tabIndex={0}>
      <table>
        <caption>{t`Days done, and minutes that counted`}</caption>
        <thead>
          <tr>
            <th scope="col">{t`Pupil`}</th>
            {report.weeks.map((monday) => (
              <th key={monday} scope="col">
                <Week monday={monday} today={report.today} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {group.pupils.map(({ id, name, number }) => (
            <tr key={id}>
              <th scope="row">
                {number} <bdi>{name}</bdi> <small dir="auto">{rows.get(id)?.group}</small>
              </th>
              {rows.get(id)?.weeks.map((week, index) => (
                <td key={report.weeks[index]} data-state={week.state}>
                  <b>
                    <Days week={week} />
                  </b>{" "}
                  {week.minutes > 0 && <small>{showMinutes(week.minutes)}</small>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
