// What the class server takes. docs/api.md lists the routes.
import * as v from "valibot";
import { listSchema } from "../arithmetic/question-list.ts";
import { countSchema, idSchema } from "../core/replay-schema.ts";
import { listOf, whole } from "../core/schema.ts";
import { slowedSchema } from "../core/slow.ts";
import { lineOfText, WORK_LIMITS } from "../files/hand-ins/label.ts";
import { GOALS } from "../files/profile.ts";
import { ROSTER_LIMITS } from "../files/rosters/names.ts";

export const PASSWORD = { shortest: 8, longest: 200 } as const;
export const PASSCODE_LENGTH = 6;
export const CARD_KEY_LENGTH = 16;
export const LONGEST_TITLE = WORK_LIMITS.title;
export const HIGHEST_GOAL = WORK_LIMITS.goal;
export const REPLAYS_AT_ONCE = 25;

const name = lineOfText(ROSTER_LIMITS.name);
const typed = v.pipe(v.string(), v.maxLength(PASSWORD.longest));
const pupilIds = listOf(idSchema, 1, ROSTER_LIMITS.pupils);
const LAST_INSTANT = 253_402_300_799_000;

const newTeacher = v.object({ name, password: v.pipe(typed, v.minLength(PASSWORD.shortest)) });

export const newInvitation = v.object({ teacher: v.optional(idSchema) });

/** A long secret of a device's or a card's, with which other people's wrong tries do not lock its holder out. */
const key = v.optional(v.pipe(typed, v.minLength(CARD_KEY_LENGTH)));
export const invitedTeacher = v.object({ ...newTeacher.entries, token: typed, deviceKey: key });
export const newPassword = v.omit(invitedTeacher, ["name"]);
export const teacherSignIn = v.object({ name: typed, password: typed, deviceKey: key });
export const pupilSignIn = v.object({
  classCode: typed,
  pupilId: typed,
  passcode: typed,
  deviceKey: key,
  cardKey: key,
});

export const named = v.object({ name });
export const classChange = v.object({ name: v.optional(name), leaderboard: v.optional(v.boolean()) });
export const teacherRole = v.object({ role: v.picklist(["owner", "colleague"]) });

const awaitsPrinting = v.optional(v.boolean());
export const newPupils = v.object({ names: listOf(name, 1, ROSTER_LIMITS.pupils), awaitsPrinting });
export const newCards = v.object({ pupils: pupilIds, awaitsPrinting });
export const somePupils = v.object({ pupils: pupilIds });
export const pupilChange = v.pipe(
  v.object({ name: v.optional(name), extraTime: v.optional(v.union([v.literal(1), slowedSchema])) }),
  v.check((change) => Object.keys(change).length > 0),
);
export const pupilMove = v.object({ class: idSchema });

export const listChange = v.object({
  /** Null deletes it. */
  list: v.nullable(listSchema),
  /** The stamp of the form that this one was made from. */
  replaces: v.optional(idSchema),
});

/** What can still be changed once an assignment has been set. */
export const assignmentDetails = v.object({
  title: lineOfText(LONGEST_TITLE),
  /** In milliseconds since 1970, like every time in the API. */
  due: v.optional(v.pipe(countSchema, v.maxValue(LAST_INSTANT))),
  /** The score that counts as done. Without it, a run must be played to its end. */
  goal: v.optional(v.pipe(countSchema, v.minValue(1), v.maxValue(HIGHEST_GOAL))),
  /** Without it, the whole class, with those who join later. */
  pupils: v.optional(pupilIds),
  extraTime: v.optional(v.record(idSchema, slowedSchema)),
});
export type AssignmentDetails = v.InferOutput<typeof assignmentDetails>;

export const gameToAssign = v.object({
  game: idSchema,
  /** The query of the game's URL, such as `mode=sprint&seconds=60`. */
  options: v.pipe(v.string(), v.maxLength(310_000)),
});

export const newAssignment = v.object({
  ...assignmentDetails.entries,
  ...gameToAssign.entries,
  /** The id of the teacher's list that `options` hold. */
  list: v.optional(idSchema),
});
export type NewAssignment = v.InferOutput<typeof newAssignment>;

/** A `Day`, up to the end of the year 9999. */
const day = whole(0, 2_932_896);

export const homeworkDetails = v.object({
  minutes: v.picklist(GOALS),
  days: whole(1, 7),
  /** The id of the path to suggest. Without it, each pupil goes on with their own. */
  path: v.optional(idSchema),
  /** Without it, new homework starts today, and changed homework keeps its start. */
  starts: v.optional(day),
  /** Without it, the whole class, with those who join later. */
  group: v.optional(v.object({ name, pupils: pupilIds })),
});
export type HomeworkDetails = v.InferOutput<typeof homeworkDetails>;

/** Both days are part of it. */
export const dateRange = v.object({ first: day, last: day });
export type DateRange = v.InferOutput<typeof dateRange>;

/** Capitals, spaces and dashes do not matter in a code. */
export function tidyCode(code: string): string {
  return code
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z\d]/g, "");
}
