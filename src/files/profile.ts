import * as v from "valibot";
import { idSchema } from "../core/replay-schema.ts";

export const COLOURS = ["white", "green", "yellow", "orange", "red", "pink", "violet", "blue"] as const;
export const LONGEST_NAME = 24;

export interface Profile {
  readonly id: string;
  /** Empty for a guest. */
  readonly name: string;
  readonly colour: (typeof COLOURS)[number];
}

export const nameSchema = v.pipe(v.string(), v.maxLength(LONGEST_NAME));

export const profileSchema: v.GenericSchema<Profile> = v.object({
  id: idSchema,
  name: nameSchema,
  colour: v.picklist(COLOURS),
});

export function nameOf({ name }: Profile): string {
  return name || "Guest";
}

/** A name as it was meant: without stray spaces, or the codes that would turn the text around it backwards. */
export function tidyName(typed: string): string {
  return typed
    .normalize()
    .replace(/[\u202a-\u202e\u2066-\u2069\u200b]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}
