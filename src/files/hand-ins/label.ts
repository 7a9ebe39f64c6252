import * as v from "valibot";
import { message } from "../../core/message.ts";
import { accept, quote, refuse, type Outcome } from "../../core/outcome.ts";
import { isOnTheCalendar } from "../../core/replay-schema.ts";
import { tidyQuery } from "../../core/setup.ts";
import { whole } from "../../core/schema.ts";
import { tidy } from "../encodings/text.ts";

export const WORK_LIMITS = { title: 80, goal: 100_000 } as const;

/** What a task adds to a game's address, and a hand-in repeats. */
export interface TaskLabel {
  readonly title: string;
  /** Tells apart tasks with the same title. */
  readonly mark?: string | undefined;
  readonly reach?: number | undefined;
  /** A day such as 2027-01-15. */
  readonly due?: string | undefined;
}

/** Its parts, by their names in an address. */
export const LABEL_PARTS = ["task", "mark", "reach", "due"];

const markSchema = v.pipe(v.string(), v.regex(/^[a-z\d]{1,12}$/i));
const reachSchema = whole(1, WORK_LIMITS.goal);
const dueSchema = v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/), v.check(isOnTheCalendar));

export function lineOfText(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.transform(plainText), v.minLength(1), v.maxLength(longest));
}

/** Half of a surrogate pair cannot be put into an address. */
export function plainText(typed: string): string {
  return tidy(typed.replace(/\p{Cs}/gu, ""));
}

export const labelSchema: v.GenericSchema<TaskLabel> = v.object({
  title: lineOfText(WORK_LIMITS.title),
  mark: v.optional(markSchema),
  reach: v.optional(reachSchema),
  due: v.optional(dueSchema),
});

export function readLabel(query: URLSearchParams): Outcome<TaskLabel> {
  const parts = tidyQuery(query);
  const [typed = "", mark, reach, due] = LABEL_PARTS.map((name) => parts.get(name));
  const title = plainText(typed);
  // For translators: Keep “task=”, which is part of a web address.
  if (title === "") return refuse(message("This address names no work. Put the work’s title after “task=”."));
  if (title.length > WORK_LIMITS.title)
    return refuse(
      message("The work’s title can have up to {limit} characters.", { limit: WORK_LIMITS.title }),
    );
  if (mark !== undefined && !v.is(markSchema, mark))
    return refuse(
      // For translators: This mark is a short code in the work’s link, not a grade.
      message("The work’s mark cannot be {mark}. It has up to 12 letters and digits.", { mark: quote(mark) }),
    );
  if (reach !== undefined && !(/^\d+$/.test(reach) && v.is(reachSchema, Number(reach))))
    return refuse(
      message("The score to reach cannot be {score}. Try a whole number from 1 to {limit}.", {
        score: quote(reach),
        limit: WORK_LIMITS.goal,
      }),
    );
  if (due !== undefined && !v.is(dueSchema, due))
    return refuse(message("The due date cannot be {date}. Write it like 2027-01-15.", { date: quote(due) }));
  return accept({ title, mark, reach: reach === undefined ? undefined : Number(reach), due });
}

/** The title comes first, so that punctuation after a link is not taken for part of it. */
export function labelAsQuery({ title, mark, reach, due }: TaskLabel): string {
  const parts = Object.entries({ task: title, reach, due, mark });
  // Chat apps end a link at a bracket or an apostrophe, which `URLSearchParams` encodes.
  return new URLSearchParams(
    parts.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  ).toString();
}

/** The same for every hand-in of one task. */
export function taskIdOf({ title, mark = "" }: TaskLabel): string {
  return `${mark}:${title}`;
}
