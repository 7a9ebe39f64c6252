import { isPlayedOut } from "../../../core/findings.ts";
import type { Replay } from "../../../core/replay.ts";
import type { TaskLabel } from "../../../files/hand-ins/label.ts";
import { gameNamed } from "../../../games/list.ts";

/** Whether a game does what its task asks. */
export function isEnoughFor({ reach }: TaskLabel, replay: Replay): boolean {
  return reach ? replay.result.score >= reach : isPlayedOut(gameNamed(replay.game), replay);
}
