import { variantOf, type ModeAndSettings } from "../../../core/board.ts";
import { gameNamed } from "../../../games/list.ts";
import { PATHS } from "../../../games/paths.ts";

interface Best {
  readonly at: number;
  readonly replay: ModeAndSettings & { readonly game: string };
}

/** A placement or a lesson is nothing to beat. */
export function isContest({ replay }: Best): boolean {
  const isPlacement = PATHS.some(
    ({ game, placementMode }) => game === replay.game && placementMode === replay.mode,
  );
  const options = new URLSearchParams(variantOf(gameNamed(replay.game), replay));
  return !isPlacement && options.get("help") !== "on";
}

function isOnPath({ replay }: Best): boolean {
  return PATHS.some(({ game, mode }) => game === replay.game && [mode, "guardian"].includes(replay.mode));
}

/** Each step and guardian has a best of its own. The map shows them all, so here the newest stands for the rest. */
export function withNewestOfPaths<Run extends Best>(bests: readonly Run[]): readonly Run[] {
  const hasNewer = ({ at, replay }: Best): boolean =>
    bests.some(
      (other) => other.at > at && other.replay.game === replay.game && other.replay.mode === replay.mode,
    );
  return bests.filter((best) => !(isOnPath(best) && hasNewer(best)));
}
