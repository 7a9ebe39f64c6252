import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Day } from "../../../core/daily.ts";
import { upTo } from "../../../core/nth.ts";
import type { DayRecord, Learner } from "../../../learning/learner.ts";
import { dateOf } from "../../storage/calendar.ts";
import styles from "./Report.module.css";
import { showMinutes, showWeekday } from "./words.ts";
import { minutesPlayed } from "./minutes-played.ts";
import { weekOf } from "../../../core/weeks.ts";
import { underAMinute } from "./under-a-minute.ts";

const WEEKS = 5;

function Minutes({ day }: { readonly day: DayRecord | undefined }): ReactNode {
  if (!day?.duration) return <small />;
  const minutes = minutesPlayed(day);
  return <small> {minutes > 0 ? showMinutes(minutes) : <span dir="ltr">{"<1"}</span>}</small>;
}

/** It shows what was done, and asks for nothing: there is no streak to break. */
export function Calendar({
  days,
  today,
}: {
  readonly days: Learner["days"];
  readonly today: Day;
}): ReactNode {
  const first = weekOf(today) - 7 * (WEEKS - 1);
  const played = upTo(7 * WEEKS)
    .flatMap((index) => days[first + index] ?? [])
    .filter((day) => day.duration > 0);
  const [weeks, minutes, daysPlayed] = [WEEKS, minutesPlayed(...played), played.length];
  return (
    <table className={styles.calendar}>
      <caption>
        {minutes === 0 && daysPlayed > 0
          ? underAMinute()
          : t`In the last ${plural(weeks, { one: `# week`, other: `# weeks` })}: ${plural(minutes, { one: `# minute`, other: `# minutes` })} of play, on ${plural(daysPlayed, { one: `# day`, other: `# days` })}`}
      </caption>
      <thead>
        <tr>
          {upTo(7).map((day) => (
            <th key={day} scope="col">
              {showWeekday(first + day)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {upTo(WEEKS).map((week) => (
          <tr key={week}>
            {upTo(7)
              .map((weekday) => first + 7 * week + weekday)
              .map((day) => (
                <td
                  key={day}
                  data-played={Boolean(days[day]?.duration) || undefined}
                  aria-current={day === today && "date"}
                >
                  {day <= today && dateOf(day).getUTCDate()}
                  <Minutes day={days[day]} />
                </td>
              ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
