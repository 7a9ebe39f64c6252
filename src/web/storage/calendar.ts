import type { Day } from "../../core/daily.ts";

const DAY = 86_400_000;

/** On this device's calendar, whatever its time zone. */
export function dayOf(date: Date): Day {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY;
}

/** The same, with the time of day as its fraction. */
export function timeOf(date: Date): number {
  return (date.getTime() - date.getTimezoneOffset() * 60_000) / DAY;
}

/** A day as a date in UTC, for formatting in that zone. */
export function dateOf(day: Day): Date {
  return new Date(day * DAY);
}

export function isoDay(day: Day): string {
  return dateOf(day).toISOString().slice(0, 10);
}
