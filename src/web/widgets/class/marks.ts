import type { Assignment, AssignmentMark } from "../../../api/replies.ts";
import { isDone } from "../../../api/verdict.ts";
import { modeNamed } from "../../../core/game.ts";
import { readSetup } from "../../../core/setup.ts";
import { gameNamed } from "../../../games/list.ts";

/** A paper scores nothing until it is handed in, which must not look like a mark of 0. */
export function shownMark(mark: Pick<AssignmentMark, "best" | "bestGame" | "state">): number | undefined {
  return mark.best === 0 && !mark.bestGame?.wrong && !isDone(mark) ? undefined : mark.best;
}

/** Those of the game that made a mark. Undefined where the game does not count by answers. */
export function wrongAnswersBeside(
  { bestGame }: Pick<AssignmentMark, "bestGame">,
  assignment: Pick<Assignment, "game" | "mode" | "variant">,
): number | undefined {
  const game = gameNamed(assignment.game);
  const mode = modeNamed(game, assignment.mode);
  if (!mode.countsFlips) return bestGame?.wrong;
  const setup = readSetup(game, new URLSearchParams(`mode=${assignment.mode}&${assignment.variant}`));
  return setup.ok && !mode.countsFlips(setup.value.settings) ? bestGame?.wrong : undefined;
}
