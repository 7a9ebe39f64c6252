import type { Assignment, AssignmentMark } from "../../../api/replies.ts";
import { modeNamed } from "../../../core/game.ts";
import { gameNamed } from "../../../games/list.ts";

/** Those of the game that made a mark. Undefined where the game does not count by answers. */
export function wrongAnswersBeside(
  { bestGame }: Pick<AssignmentMark, "bestGame">,
  { game, mode }: Pick<Assignment, "game" | "mode">,
): number | undefined {
  return modeNamed(gameNamed(game), mode).countsFlips ? undefined : bestGame?.wrong;
}
