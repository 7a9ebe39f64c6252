import { highestScoreIn, variantIn, type AssignedGame } from "../../api/assigned-game.ts";
import { withList, type QuestionList } from "../../core/question-list.ts";
import { readListCode, writeListCode } from "../../files/lists/list-code.ts";
import { stampOf } from "../../files/lists/saved-list.ts";
import type { Selectable } from "kysely";
import type { Database, Tables } from "../database/tables.ts";
import { refusal } from "../http/refusal.ts";
import { formerGamesAfter } from "./requirements.ts";

/** Gives an assignment the newer form of its list. A score to reach stays the same share of the highest. */
export async function updateList(
  db: Database,
  assignment: Selectable<Tables["assignments"]>,
  list: QuestionList,
): Promise<void> {
  const code = await writeListCode(list);
  // As a pupil's device will read it, with its sums checked.
  const read = await readListCode(code);
  if (!read.ok) throw refusal(400, read.problem);

  const before = JSON.parse(assignment.task) as AssignedGame;
  const after = { ...before, settings: withList(before.settings, read.value) };
  const options = new URLSearchParams(assignment.options);
  options.set("list", code);
  const { id, goal } = assignment;
  const [oldHighest = 1, newHighest = 1] = [before, after].map(highestScoreIn);
  // Runs from schema 001 do not say what they were out of.
  await db
    .updateTable("runs")
    .set({ out_of: oldHighest })
    .where("assignment_id", "=", id)
    .where("out_of", "is", null)
    .execute();
  await db
    .updateTable("assignments")
    .set({
      task: JSON.stringify(after),
      former_task: formerGamesAfter(assignment),
      options: options.toString(),
      variant: variantIn(after),
      list_stamp: stampOf(list),
      out_of: newHighest,
      // Rounded down as runs' scores are, so that whoever had reached it still has.
      goal: goal && Math.max(1, Math.floor((Math.min(goal, oldHighest) * newHighest) / oldHighest)),
    })
    .where("id", "=", id)
    .where("list_stamp", "<>", stampOf(list))
    .execute();
}
