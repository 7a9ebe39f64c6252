import { t } from "@lingui/core/macro";
import type { State } from "../../../games/mathmagician/rules/types.ts";
import type { Ending } from "./parts.ts";

export function mostInARow({ longestStreak }: State): Ending["extra"] {
  return [
    t({ message: `Most in a row`, comment: "The longest run of right answers, on the end screen" }),
    longestStreak,
  ];
}
