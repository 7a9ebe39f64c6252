import { plural, t } from "@lingui/core/macro";
import type { DateRange, HomeworkDetails } from "../../../api/requests.ts";
import type { Day } from "../../../core/daily.ts";
import { PATHS } from "../../../games/paths.ts";
import { dateOf, dayOf } from "../../storage/calendar.ts";
import { locale, translate } from "../../ui/language/words.ts";

export function showRange({ first, last }: DateRange): string {
  const format = new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeZone: "UTC" });
  return format.formatRange(dateOf(first), dateOf(last));
}

/** What a date field holds. */
export function readDay(text: string): Day {
  return dayOf(new Date(`${text}T12:00`));
}

export function whatIsAsked({ minutes, days, path }: HomeworkDetails): string {
  const title = PATHS.find(({ id }) => id === path)?.title;
  const time =
    days === 1
      ? plural(minutes, { one: `# minute, 1 day a week.`, other: `# minutes, 1 day a week.` })
      : t`${plural(minutes, { one: `# minute`, other: `# minutes` })} a day, ${plural(days, { one: `# day`, other: `# days` })} a week.`;
  const pathName = title && translate(title);
  const where = pathName
    ? t({
        message: `On the ${pathName}.`,
        comment: "Where homework is done. The name is like “Numbers path”.",
      })
    : t`Each on their own path.`;
  return `${time} ${where}`;
}
