// What a learning platform is told of a learner's games.
import * as v from "valibot";
import { highestScoreIn, isWonOrLost } from "../../api/assigned-game.ts";
import { isPlayedOut } from "../../core/findings.ts";
import { message } from "../../core/message.ts";
import { accept, refuse, type Outcome } from "../../core/outcome.ts";
import { countSchema } from "../../core/replay-schema.ts";
import type { Replay } from "../../core/replay.ts";
import { gameNamed } from "../../games/list.ts";
import type { Task } from "../task.ts";

/** From the worst to the best. */
const STATUSES = ["incomplete", "failed", "completed", "passed"] as const;

export const gradeSchema = v.object({ score: countSchema, status: v.picklist(STATUSES) });

/** The score is in the game's points, unless only winning counts. */
export type Grade = v.InferOutput<typeof gradeSchema>;

export const NO_GRADE: Grade = { score: 0, status: "incomplete" };

const FOR_A_WIN = 1;

function countsOnlyWinning({ assigned, label }: Task): boolean {
  return isWonOrLost(assigned) && label.reach === undefined;
}

/** The score that counts as 100. */
export function fullMarksOf(task: Task): Outcome<number> {
  if (countsOnlyWinning(task)) return accept(FOR_A_WIN);
  const { reach } = task.label;
  const highest = highestScoreIn(task.assigned);
  if (highest === undefined)
    return reach
      ? accept(reach)
      : refuse(
          message("This mode has no highest score, so it needs a score to reach. That will count as 100."),
        );
  if ((reach ?? 0) > highest)
    return refuse(
      message("The score to reach is too high, because the highest score is {highest}.", { highest }),
    );
  return accept(highest);
}

/** Rounded down, so that 100 is never less than full marks. */
export function outOfHundred(score: number, fullMarks: number): number {
  return Math.min(100, Math.floor((100 * score) / fullMarks));
}

function statusOf({ label: { reach } }: Task, replay: Replay): Grade["status"] {
  if (reach === undefined) return isPlayedOut(gameNamed(replay.game), replay) ? "completed" : "incomplete";
  if (replay.result.score >= reach) return "passed";
  return replay.result.finished ? "failed" : "incomplete";
}

function scoreOf(task: Task, replay: Replay): number {
  if (!countsOnlyWinning(task)) return replay.result.score;
  return isPlayedOut(gameNamed(replay.game), replay) ? FOR_A_WIN : 0;
}

/** A worse game takes nothing away. */
export function gradeAfter(before: Grade, task: Task, replay: Replay): Grade {
  const status = statusOf(task, replay);
  return {
    score: Math.max(before.score, scoreOf(task, replay)),
    status: STATUSES.indexOf(status) > STATUSES.indexOf(before.status) ? status : before.status,
  };
}
