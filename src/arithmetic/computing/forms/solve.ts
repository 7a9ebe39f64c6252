import type { Question } from "../../questions.ts";
import type { Problem } from "../problem.ts";
import { ADDING } from "./adding.ts";
import { BASES } from "./bases.ts";
import { ENCODING } from "./encoding.ts";
import { LOGIC } from "./logic.ts";
import { PERMISSIONS } from "./permissions.ts";
import { SHIFTS } from "./shifts.ts";
import { TWOS_COMPLEMENT } from "./signed.ts";
import { SIZES } from "./sizes.ts";
import { SUBNETS } from "./subnets.ts";

const FORMS = [
  ...BASES,
  ...ADDING,
  ...SHIFTS,
  ...TWOS_COMPLEMENT,
  ...LOGIC,
  ...ENCODING,
  ...SIZES,
  ...PERMISSIONS,
  ...SUBNETS,
];

/** Undefined for a text of any other form. It may throw a RangeError on numbers that no step asks. */
export function solve(text: string): Problem | undefined {
  const [pattern, solveForm] = FORMS.find(([one]) => one.test(text)) ?? [];
  return solveForm?.(...(pattern?.exec(text)?.slice(1) ?? []));
}

export function bitQuestion(text: string): Question {
  const problem = solve(text);
  if (!problem) throw new RangeError(`${text} is no question about bits.`);
  return { text, answer: problem.answer };
}
