import { modeNamed } from "../../../core/game.ts";
import type { Replay } from "../../../core/replay.ts";
import { gameNamed } from "../../../games/list.ts";
import { PATHS } from "../../../games/paths.ts";
import { latestRuns } from "../../storage/history.ts";
import { verify } from "../../../core/verify.ts";

/** The id of the step whose lesson this run is, if it was played to its end. */
export function stepTaughtBy(replay: Replay): string | undefined {
  if (!PATHS.some(({ game, mode }) => game === replay.game && mode === replay.mode)) return undefined;
  const game = gameNamed(replay.game);
  if (!verify([game], replay).ok) return undefined;
  const mode = modeNamed(game, replay.mode);
  const isLesson = mode.options.help?.show(replay.settings) === "on";
  return isLesson && mode.isPlayedOut(replay, game.rules)
    ? mode.options.step?.show(replay.settings)
    : undefined;
}

/** A lesson shows nothing of what a player knows, so the learner model does not hold it. */
export async function stepJustTaught(profile: string): Promise<string | undefined> {
  const [latest] = (await latestRuns(profile, 1)).runs;
  return latest && stepTaughtBy(latest.replay);
}
