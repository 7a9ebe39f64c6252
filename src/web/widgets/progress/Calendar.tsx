import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Day } from "../../../core/daily.ts";
import { upTo } from "../../../core/nth.ts";
import type { Learner } from "../../../learning/learner.ts";
import { dateOf } from "../../storage/calendar.ts";
import styles from "./Report.module.css";
import { showMinutes, showWeekday } from "./words.ts";
import { A_MINUTE } from "../../../core/effort.ts";
import { weekOf } from "../../../core/weeks.ts";

const WEEKS = 5;

/** It shows what was done, and asks for nothing: there is no streak to break. */
export function Calendar({
  days,
  today,
}: {
  readonly days: Learner["days"];
  readonly today: Day;
}): ReactNode {
  const first = weekOf(today) - 7 * (WEEKS - 1);
  const minutesOn = (day: Day): number => Math.ceil((days[day]?.duration ?? 0) / A_MINUTE);
  const played = upTo(7 * WEEKS)
    .map((index) => minutesOn(first + index))
    .filter(Boolean);
  const [weeks, minutes, daysPlayed] = [WEEKS, played.reduce((sum, one) => sum + one, 0), played.length];
  return (
    <table className={styles.calendar}>
      <caption>{t`In the last ${plural(weeks, { one: `# week`, other: `# weeks` })}: ${plural(minutes, { one: `# minute`, other: `# minutes` })} of play, on ${plural(daysPlayed, { one: `# day`, other: `# days` })}`}</caption>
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
                  data-played={minutesOn(day) > 0 || undefined}
                  aria-current={day === today && "date"}
                >
                  {day <= today && dateOf(day).getUTCDate()}
                  <small>{minutesOn(day) > 0 && ` ${showMinutes(minutesOn(day))}`}</small>
                </td>
              ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
