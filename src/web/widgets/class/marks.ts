import type { Assignment, AssignmentMark } from "../../../api/replies.ts";
import { isDone } from "../../../api/verdict.ts";
import { modeNamed } from "../../../core/game.ts";
import { readSetup } from "../../../core/setup.ts";
import { gameNamed } from "../../../games/list.ts";

type Mark = Pick<AssignmentMark, "best" | "bestGame" | "state">;

/** A paper scores nothing until it is handed in, which must not look like a mark of 0. */
export function shownMark(mark: Mark): number | undefined {
  return mark.best === 0 && !mark.bestGame?.wrong && !isDone(mark) ? undefined : mark.best;
}

/** Those of the game that made a mark. Undefined where the game does not count by answers. */
export function wrongAnswersBeside(
  mark: Mark,
  assignment: Pick<Assignment, "game" | "mode" | "variant">,
): number | undefined {
  if (shownMark(mark) === undefined) return undefined;
  const game = gameNamed(assignment.game);
  const mode = modeNamed(game, assignment.mode);
  if (!mode.countsFlips) return mark.bestGame?.wrong;
  // A variant names the options that differ from the mode's preset.
  const setup = readSetup(game, new URLSearchParams(`mode=${assignment.mode}&${assignment.variant}`));
  return setup.ok && !mode.countsFlips(setup.value.settings) ? mark.bestGame?.wrong : undefined;
}
