import * as v from "valibot";

/** Every stored number is bounded, so that no settings or moves can make the rules spin. */
export function whole(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export function listOf<Item>(
  item: v.GenericSchema<Item>,
  least: number,
  most: number,
): v.GenericSchema<readonly Item[]> {
  return v.pipe(v.array(item), v.minLength(least), v.maxLength(most), v.readonly());
}

/** For rules that are only ever played, and must not be used to read a replay: it takes no settings at all. */
export const PLAY_ONLY: v.GenericSchema<never> = v.never();
