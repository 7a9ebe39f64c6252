// What a week asks of a pupil, and how much of it they did. Teacher and pupil are both told from here.
import type { Homework, HomeworkWeek } from "../../api/replies.ts";
import type { DateRange } from "../../api/requests.ts";
import type { Day } from "../../core/daily.ts";
import { A_MINUTE } from "../../core/effort.ts";
import type { Millis } from "../../core/rules.ts";
import { weekOf } from "../../core/weeks.ts";

const SCHOOL_DAYS = 5;

/** With `ends`, it is what a homework was before it was changed or stopped. */
interface HomeworkPeriod extends Homework {
  readonly ends?: Day | undefined;
}

export interface Schedule {
  readonly today: Day;
  /** In the order in which they were set. */
  readonly periods: readonly HomeworkPeriod[];
  readonly holidays: readonly DateRange[];
}

export interface PupilPlay {
  readonly id: string;
  readonly joined: Day;
  readonly played: ReadonlyMap<Day, Millis>;
}

function daysFrom(monday: Day, length = 7): readonly Day[] {
  return Array.from({ length }, (_, index) => monday + index);
}

/** Half term is often given as Monday to Friday, and nobody means its weekend to be for homework. */
export function isHoliday({ holidays }: Schedule, day: Day): boolean {
  const isGiven = (one: Day): boolean => holidays.some(({ first, last }) => first <= one && one <= last);
  return isGiven(day) || daysFrom(weekOf(day), SCHOOL_DAYS).every(isGiven);
}

function periodsOf({ periods, today }: Schedule, pupil: string, monday: Day): readonly HomeworkPeriod[] {
  return periods.filter(
    ({ starts, ends = Infinity, group }) =>
      starts <= Math.min(today, monday + 6) && ends >= monday && (group?.pupils.includes(pupil) ?? true),
  );
}

/** A group's holds over the class's, and otherwise the one that was set last. */
export function homeworkFor(schedule: Schedule, pupil: string, monday: Day): Homework | undefined {
  const theirs = periodsOf(schedule, pupil, monday);
  return theirs.findLast(({ group }) => group) ?? theirs.at(-1);
}

export function weekFor(schedule: Schedule, { id, joined, played }: PupilPlay, monday: Day): HomeworkWeek {
  const days = daysFrom(monday);
  const times = days.map((day) => played.get(day) ?? 0);
  const minutes = Math.floor(times.reduce((sum, time) => sum + time, 0) / A_MINUTE);
  const homework = homeworkFor(schedule, id, monday);
  if (!homework) return { state: "free", daysDone: 0, daysNeeded: 0, minutes };

  const from = Math.max(joined, Math.min(...periodsOf(schedule, id, monday).map(({ starts }) => starts)));
  const termDays = days.filter((day) => !isHoliday(schedule, day));
  const daysNeeded = Math.round((homework.days * termDays.filter((day) => day >= from).length) / days.length);
  const daysDone = times.filter((time) => time >= homework.minutes * A_MINUTE).length;
  const counts = { daysDone, daysNeeded, minutes };
  if (termDays.length === 0) return { state: "holiday", ...counts };
  if (daysNeeded === 0) return { state: "free", ...counts };
  if (daysDone >= daysNeeded) return { state: "done", ...counts };
  return { state: days.includes(schedule.today) ? "open" : "short", ...counts };
}
