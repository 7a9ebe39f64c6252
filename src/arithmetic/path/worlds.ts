import { stepsOf } from "../../core/path.ts";
import { ALGEBRA } from "./algebra.ts";
import { COUNTING } from "./counting.ts";
import { DECIMALS } from "./decimals.ts";
import { FRACTIONS } from "./fractions.ts";
import { LARGER_NUMBERS } from "./larger-numbers.ts";
import { MEASURES } from "./measures.ts";
import { PLACE_VALUE } from "./place-value.ts";
import { WITHIN_TEN, WITHIN_TWENTY } from "./small-sums.ts";
import type { NumberStep, NumberWorld } from "./step.ts";
import { FIRST_TABLES, LATER_TABLES } from "./tables.ts";

export const NUMBER_WORLDS: readonly NumberWorld[] = [
  COUNTING,
  WITHIN_TEN,
  WITHIN_TWENTY,
  PLACE_VALUE,
  FIRST_TABLES,
  LATER_TABLES,
  LARGER_NUMBERS,
  MEASURES,
  FRACTIONS,
  DECIMALS,
  ALGEBRA,
];

export const NUMBER_STEPS: readonly NumberStep[] = stepsOf({ worlds: NUMBER_WORLDS });

/** Whether it is for children who cannot read yet. */
export function isBeforeReading(step: NumberStep): boolean {
  return COUNTING.steps.includes(step) || WITHIN_TEN.steps.includes(step);
}
