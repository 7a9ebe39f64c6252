import { useEffect, useEffectEvent, type ReactNode } from "react";
import type { Replay } from "../../../core/replay.ts";
import type { TaskLabel } from "../../../files/hand-ins/label.ts";
import type { GamesOfVisit } from "./play-as-set.tsx";
import { useEndedGames } from "./useEndedGames.ts";

interface Props {
  readonly origin: string;
  readonly task: TaskLabel | undefined;
  readonly games: GamesOfVisit;
}

/** Tells the page around the frame of each game that ends. docs/embedding.md describes the message. */
export function ResultPoster({ origin, task, games }: Props): ReactNode {
  function post(replay: Replay): void {
    const { game, mode, duration, result } = replay;
    const { score, right, wrong, finished } = result;
    const message = {
      type: "nibble-result",
      version: 1,
      game,
      mode,
      task: task?.title,
      score,
      right,
      wrong,
      finished,
      duration,
      replay,
    };
    if (parent !== window) parent.postMessage(message, origin);
  }
  useEndedGames(games, post);

  const postSoFar = useEffectEvent(() => games.current && post(games.current.soFar()));
  const scoreSoFar = games.scoresAsItGoes ? games.current?.score : undefined;
  useEffect(() => {
    if (scoreSoFar) postSoFar();
  }, [scoreSoFar]);
  return null;
}
