import * as v from "valibot";
import { listOf, whole } from "../../../core/schema.ts";
import { slowedSchema } from "../../../core/slow.ts";
import { DRAWS } from "./draws.ts";

export const span = whole(500, 600_000);
export const lanes = listOf(span, 1, 6);
export const timedLevel = v.strictObject({ topic: v.picklist(Object.keys(DRAWS)), length: span, lanes });

/** The settings that every way to play has. schema.ts adds the rest. */
export const timedSettingsSchema = v.strictObject({
  levels: listOf(timedLevel, 1, 20),
  spawnGap: span,
  mostUnsolved: whole(1, 20),
  points: whole(1, 100),
  slowed: v.optional(slowedSchema),
});
