import * as v from "valibot";
import { LONGEST_NUMBER } from "../../../arithmetic/numbers/notation.ts";
import { ASKING_STEPS } from "../../../arithmetic/syllabus/steps.ts";
import { deckSchema } from "../../../core/deck.ts";
import { FIGHT_STYLES } from "../../../core/fight.ts";
import { liveSchema } from "../../../core/live.ts";
import { listOf, whole } from "../../../core/schema.ts";
import { fallingSchema, span } from "./falling-schema.ts";
import type { Move, Settings } from "./types.ts";

const MOST_QUESTIONS = 50;
/** A file's permissions have nine. */
const WIDEST_ROW = 9;

export const settingsSchema: v.GenericSchema<Settings> = v.pipe(
  v.strictObject({
    ...fallingSchema.entries,
    deck: v.optional(deckSchema(v.pipe(v.string(), v.regex(/^(?!00)[\dA-F]{2}$/)))),
    untimed: v.optional(v.literal(true)),
    short: v.optional(v.literal(true)),
    live: v.optional(liveSchema([...ASKING_STEPS.keys()])),
    quiz: v.optional(
      v.strictObject({
        way: v.picklist(["helped", "alone", "placement", "paper", "guardian", "live"]),
        topics: listOf(listOf(v.picklist([...ASKING_STEPS.keys()]), 1, 100), 1, 40),
        count: whole(1, MOST_QUESTIONS),
        timeEach: v.optional(span),
        style: v.optional(v.picklist(FIGHT_STYLES)),
      }),
    ),
  }),
  // A deck's targets are set bit by bit, and hit as soon as they match.
  v.forward(
    v.check(
      ({ deck, check, course, typing, topic }) =>
        !deck || (check === "always" && !course && !typing && !topic),
    ),
    ["deck"],
  ),
  v.forward(
    v.check(({ quiz, deck, course, typing, topic }) => !quiz || (!deck && !course && !typing && !topic)),
    ["quiz"],
  ),
  v.forward(
    v.check(({ quiz, live }) => (quiz?.way === "live") === (live !== undefined)),
    ["live"],
  ),
);

export const moveSchema: v.GenericSchema<Move> = v.variant("kind", [
  v.strictObject({ kind: v.literal("flip"), bit: whole(0, WIDEST_ROW - 1) }),
  v.strictObject({ kind: v.picklist(["clear", "submit", "pass"]) }),
  v.strictObject({ kind: v.literal("type"), text: v.pipe(v.string(), v.maxLength(LONGEST_NUMBER)) }),
  v.strictObject({ kind: v.literal("pick"), choice: whole(0, 5) }),
  v.strictObject({ kind: v.literal("turn"), to: whole(0, MOST_QUESTIONS) }),
]);
