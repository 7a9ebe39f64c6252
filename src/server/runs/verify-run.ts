import { departureFrom, type AssignedGame, type Departure } from "../../api/assigned-game.ts";
import { CUSTOM, variantOf } from "../../core/board.ts";
import { playedTime } from "../../core/effort.ts";
import { isPlayedOut } from "../../core/findings.ts";
import { message, type Message } from "../../core/message.ts";
import { accept, refuse, type Outcome } from "../../core/outcome.ts";
import type { Replay } from "../../core/replay.ts";
import { verifyReplayFile } from "../../files/replay-file.ts";
import { gameNamed, modeOf } from "../../games/list.ts";
import { flag, type Tables } from "../database/tables.ts";
import { dayOfRun } from "../homework/days.ts";
import { packedEvidenceOf } from "../../api/evidence.ts";

/** Those of the assignment that a run is handed in for. */
export interface Requirements {
  /** Each `AssignedGame` that it may fit as JSON, newest first. */
  readonly games: readonly string[];
  readonly extraTime: number;
  /** It is not set for this pupil now, so a run that does not fit is free play and no fault. */
  readonly isLeftOut: boolean;
}

export interface HandedInRun {
  readonly text: string;
  readonly receivedAt: number;
  readonly assignment?: Requirements | undefined;
}

/** A verified run, ready to be stored. */
export interface VerifiedRun {
  readonly run: Omit<Tables["runs"], "pupil_id" | "assignment_id">;
  readonly replay: string;
  /** It fits the assignment that it was handed in for. */
  readonly isSetWork: boolean;
}

const DEPARTURES: Readonly<Record<Departure, Message>> = {
  "another game or mode": message("This run was played with another game or mode than the assignment has."),
  "another seed": message("This run was played with another seed than the assignment has."),
  "other settings": message("This run was played with other settings than the assignment has."),
  "other questions": message("This run was played with other questions than the assignment has."),
  "more time": message("This run was played with more time than the assignment has."),
};

/** How it departs from the newest game, unless it fits any. */
function departureFromAll({ games, extraTime }: Requirements, replay: Replay): Departure | undefined {
  let fromNewest: Departure | undefined;
  for (const json of games) {
    const departure = departureFrom(JSON.parse(json) as AssignedGame, replay, extraTime);
    if (!departure) return undefined;
    fromNewest ??= departure;
  }
  return fromNewest;
}

/** Plays a run again, and takes from it only what that shows. */
export function verifyRun({ text, receivedAt, assignment }: HandedInRun): Outcome<VerifiedRun> {
  const verified = verifyReplayFile(text);
  if (!verified.ok) return verified;
  const { replay } = verified.value;
  const departure = assignment && departureFromAll(assignment, replay);
  if (departure && !assignment.isLeftOut) return refuse(DEPARTURES[departure], "mismatch");
  const game = gameNamed(replay.game);
  const { id, mode, result, duration, moves, startedAt, seed } = replay;
  const options = variantOf(game, replay);
  const stored = JSON.stringify(replay);
  return accept({
    replay: stored,
    isSetWork: assignment !== undefined && !departure,
    run: {
      id,
      size: stored.length,
      played_at: Math.min(Date.parse(startedAt), receivedAt),
      origin: `${replay.game} ${seed} ${startedAt}`,
      game: replay.game,
      mode,
      options,
      score: result.score,
      out_of: modeOf(replay).highestScore(replay.settings) ?? null,
      right_answers: result.right,
      wrong_answers: result.wrong,
      duration,
      moves: moves.length,
      is_whole: flag(isPlayedOut(game, replay)),
      day: dayOfRun(replay, receivedAt),
      // Rules that the arcade never offers may be far easier, so they are no homework.
      played_time: options === CUSTOM ? 0 : playedTime(game, replay),
      evidence: packedEvidenceOf(replay, options),
    },
  });
}
