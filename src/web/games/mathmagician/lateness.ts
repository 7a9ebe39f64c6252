import { judge } from "../../../arithmetic/answers/judge.ts";
import type { State } from "../../../games/mathmagician/rules/types.ts";

/** The rules count it as wrong, but it is the answer that a box which has just landed is showing. */
export function isTooLate({ boxes }: State, typed: string): boolean {
  return boxes.some(
    ({ done, question }) => done?.kind === "missed" && judge(question.answer, typed) === "right",
  );
}
