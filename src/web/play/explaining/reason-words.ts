import type { Reason } from "../../../arithmetic/explaining/reasons.ts";
import { ADDING } from "./reasons/adding.ts";
import { ALGEBRA } from "./reasons/algebra.ts";
import { COUNTING } from "./reasons/counting.ts";
import { FRACTIONS } from "./reasons/fractions.ts";
import { MEASURES } from "./reasons/measures.ts";
import { MULTIPLYING } from "./reasons/multiplying.ts";
import { NEGATIVES } from "./reasons/negatives.ts";

export const REASON_WORDS: Readonly<Record<Reason, () => string>> = {
  ...COUNTING,
  ...ADDING,
  ...MULTIPLYING,
  ...NEGATIVES,
  ...FRACTIONS,
  ...ALGEBRA,
  ...MEASURES,
};
