import { sql } from "kysely";
import type { AssignmentMark } from "../../api/replies.ts";
import { slownessIn } from "../../core/setup.ts";
import type { Database } from "../database/tables.ts";
import { SCORE } from "./progress.ts";

type BestGame = Pick<AssignmentMark, "best" | "bestGame">;

/** As a paper has until it is handed in. */
const HAS_NO_ANSWERS = sql`right_answers + wrong_answers = 0`;

/** The run behind each pupil's mark, by their ids. Of equal scores, the first with the fewest wrong answers. A run with no answers comes last. */
export async function bestGamesOn(db: Database, assignment: string): Promise<ReadonlyMap<string, BestGame>> {
  const ranked = db
    .selectFrom("runs")
    .innerJoin("assignments", "assignments.id", "assignment_id")
    .where("assignment_id", "=", assignment)
    .select((row) => [
      "pupil_id",
      "runs.options",
      "wrong_answers as wrong",
      SCORE.as("best"),
      row.fn
        .agg<number>("row_number")
        .over((runs) =>
          runs
            .partitionBy("pupil_id")
            .orderBy(SCORE, "desc")
            .orderBy(HAS_NO_ANSWERS)
            .orderBy("wrong_answers")
            .orderBy("played_at")
            .orderBy("runs.id"),
        )
        .as("place"),
    ]);
  const rows = await db.selectFrom(ranked.as("ranked")).selectAll().where("place", "=", 1).execute();
  return new Map(
    rows.map(({ pupil_id, best, options, wrong }) => [
      pupil_id,
      { best, bestGame: { slowness: slownessIn(new URLSearchParams(options)), wrong } },
    ]),
  );
}
