import type { Replay } from "../core/replay.ts";
import { gameNamed } from "../games/list.ts";

/** Simon's Classic ends only with a win, so a series of this length stands in for its end. */
export const A_FAIR_SERIES = 5;

/** Whether a run does a piece of work that has no score to reach. End Game finishes a run without playing it out. */
export function isWhole(replay: Replay): boolean {
  const { game, mode, moves, result } = replay;
  if (game === "simon" && mode === "classic") return result.score >= A_FAIR_SERIES;
  if (mode === "quest") return (gameNamed(game).awardsOf?.(replay) ?? []).length > 0;
  const isGivenUp = (moves.at(-1)?.[1] as { readonly kind: string } | undefined)?.kind === "end";
  return result.score > 0 && result.finished && !isGivenUp;
}
