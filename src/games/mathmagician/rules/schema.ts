import * as v from "valibot";
import { NUMBER_STEPS } from "../../../arithmetic/path/worlds.ts";
import { cardSchema, listSchema } from "../../../arithmetic/question-list.ts";
import { limit } from "../../../core/check.ts";
import { deckSchema } from "../../../core/deck.ts";
import { FIGHT_STYLES } from "../../../core/fight.ts";
import { liveSchema } from "../../../core/live.ts";
import { message } from "../../../core/message.ts";
import { listOf, whole } from "../../../core/schema.ts";
import { DEALS, STEP_TOPICS } from "./deals.ts";
import { lanes, span, timedLevel, timedSettingsSchema } from "./timed-schema.ts";
import { OPERATIONS, type Range, type Settings } from "./types.ts";

export const LARGEST_OPERAND = 9999;
export const LARGEST_TABLE = 20;

/** Classic has 120. The bound keeps a tiny replay from costing seconds to verify. */
const MOST_BEATS = 2000;

const STEP_IDS = NUMBER_STEPS.map(({ id }) => id);

const thousandths = whole(0, 1000);

const level = v.union([
  timedLevel,
  v.strictObject({ topic: v.picklist(Object.keys(DEALS)), count: whole(1, 100), lanes }),
]);

function ranges(least: number): v.GenericSchema<readonly [Range, Range]> {
  const operand = whole(least, LARGEST_OPERAND);
  const range = v.pipe(
    v.strictTuple([operand, operand]),
    v.check(([from, to]) => from <= to),
  );
  return v.strictTuple([range, range]);
}

/** These ask one question at a time, and go with nothing that ends or marks a run in another way. */
function isOneAtATimeSound(settings: Settings): boolean {
  const { deck, untimed, patient, placement, levels, mostUnsolved, exam, sprint, lives, pace } = settings;
  const { guardian, live } = settings;
  const ways = [deck, patient, placement].filter((way) => way !== undefined);
  if ((untimed && !deck) || ((guardian ?? live) && patient !== "alone") || (guardian && live)) return false;
  return (
    ways.length === 0 ||
    (ways.length === 1 &&
      mostUnsolved === 1 &&
      levels.length === 1 &&
      levels.every((one) => "count" in one) &&
      [exam, !live && sprint, ...(patient ? [] : [lives, pace])].every((setting) => !setting))
  );
}

function beatsOf({ levels, spawnGap, pace, list, comebacks = 0 }: Settings): number {
  const shortestGap = (spawnGap * (pace?.quickest ?? 1000)) / 1000;
  return levels
    .map((one) =>
      "length" in one
        ? one.length / shortestGap
        : Math.max(one.count, list?.questions.length ?? 0) * (1 + comebacks),
    )
    .reduce((sum, beats) => sum + beats);
}

export const settingsSchema: v.GenericSchema<Settings> = v.pipe(
  v.strictObject({
    ...timedSettingsSchema.entries,
    levels: listOf(level, 1, 20),
    firstLevel: v.optional(whole(1, 20)),
    breather: v.optional(span),
    lives: v.optional(whole(1, 9)),
    comebacks: v.optional(whole(1, 3)),
    pace: v.optional(
      v.strictObject({
        aim: thousandths,
        gain: thousandths,
        relief: thousandths,
        newLevel: thousandths,
        newLevelAtLeast: thousandths,
        stride: thousandths,
        quickest: whole(20, 1000),
        slowest: whole(1000, 10_000),
      }),
    ),
    sprint: v.optional(
      v.strictObject({
        operations: listOf(v.picklist(OPERATIONS), 1, 4),
        add: ranges(0),
        multiply: ranges(1),
      }),
    ),
    typing: v.optional(v.strictObject({ runOn: whole(0, 1000) })),
    exam: v.optional(v.strictObject({ pause: span })),
    tables: v.optional(listOf(whole(1, LARGEST_TABLE), 1, LARGEST_TABLE)),
    list: v.optional(listSchema),
    deck: v.optional(deckSchema(cardSchema)),
    untimed: v.optional(v.literal(true)),
    short: v.optional(v.literal(true)),
    patient: v.optional(v.picklist(["helped", "alone"])),
    placement: v.optional(listOf(v.picklist(Object.keys(STEP_TOPICS)), 1, 200)),
    guardian: v.optional(
      v.strictObject({
        style: v.picklist(FIGHT_STYLES),
        steps: listOf(v.picklist(STEP_IDS), 1, 30),
      }),
    ),
    live: v.optional(liveSchema(STEP_IDS)),
    operations: v.optional(listOf(v.picklist(OPERATIONS), 1, 4)),
  }),
  v.forward(
    v.check((settings) => isOneAtATimeSound(settings)),
    ["mostUnsolved"],
  ),
  v.forward(
    v.check(({ firstLevel = 1, levels }) => firstLevel <= levels.length),
    ["firstLevel"],
  ),
  limit(
    (settings) => beatsOf(settings) <= MOST_BEATS,
    // For translators: Each box that falls in MathMagician holds a question.
    message("The list of settings asks for more than the limit of {most} boxes.", { most: MOST_BEATS }),
  ),
);
