// Verifies hand-ins, and takes from each what a markbook needs.
import { departureFrom, type Departure } from "../api/assigned-game.ts";
import type { RunRow } from "../api/class-findings.ts";
import { packedEvidenceOf } from "../api/evidence.ts";
import { boardOf, variantOf } from "../core/board.ts";
import { isPlayedOut } from "../core/findings.ts";
import { accept, type Outcome } from "../core/outcome.ts";
import { listIn, type QuestionList } from "../core/question-list.ts";
import type { Replay } from "../core/replay.ts";
import { slowedBy, slownessOf } from "../core/slow.ts";
import { shortHash } from "../files/encodings/hash.ts";
import { readHandIn, writeHandIn } from "../files/hand-ins/hand-in.ts";
import { taskIdOf, type TaskLabel } from "../files/hand-ins/label.ts";
import { stampOf } from "../files/lists/saved-list.ts";
import { gameNamed } from "../games/list.ts";
import type { Task } from "./task.ts";

/** A task that hand-ins are checked against. Its second link gives `extraTime` times as long. */
export interface KnownTask extends Task {
  readonly extraTime: number;
}

/** One verified hand-in. Its id is the same however often it is collected. */
export interface MarkedHandIn extends RunRow {
  readonly code: string;
  readonly name: string;
  /** The id of its task, and what the hand-in itself says of that. */
  readonly task: string;
  readonly label: TaskLabel;
  /** The same for the same moves at the same times, under whatever name. */
  readonly run: string;
  readonly isPlayedOut: boolean;
  /** Its settings apart from its speed, as `boardOf` names them. */
  readonly board: string;
  readonly slowness: number;
  /** How it differs from its task, if that is known and it does. It then does not count. */
  readonly departure?: Departure | undefined;
}

function runIdOf({ seed, moves }: Replay): string {
  return [seed, moves.length, shortHash(moves.map(([at]) => at).join())].join("-");
}

export function listsOf(tasks: readonly Task[]): ReadonlyMap<string, QuestionList> {
  return new Map(
    tasks.flatMap(({ assigned }) => listIn(assigned.settings) ?? []).map((list) => [stampOf(list), list]),
  );
}

export function markerFor(tasks: readonly KnownTask[]): (code: string) => Promise<Outcome<MarkedHandIn>> {
  const lists = listsOf(tasks);
  return async (code) => {
    const handIn = await readHandIn(code, lists);
    if (!handIn.ok) return handIn;
    const { name, task: label, replay } = handIn.value;
    const { mode, settings, duration, result } = replay;
    const game = gameNamed(replay.game);
    const [task, run, options] = [taskIdOf(label), runIdOf(replay), variantOf(game, replay)];
    const known = tasks.find(({ id }) => id === task);
    return accept({
      id: `${run}-${duration}-${shortHash(`${task} ${name}`)}`,
      // With its list put back, so that it can still be read when the task that had the list is erased.
      code: listIn(settings) ? await writeHandIn(handIn.value) : code,
      name,
      task,
      label,
      run,
      at: Date.parse(replay.startedAt),
      game: game.name,
      mode,
      options,
      score: result.score,
      right: result.right,
      wrong: result.wrong,
      duration,
      evidence: packedEvidenceOf(replay, options),
      isPlayedOut: isPlayedOut(game, replay),
      board: boardOf(game, { mode, settings: slowedBy(settings, 1) }),
      slowness: slownessOf(settings),
      departure: known && departureFrom(known.assigned, replay, known.extraTime),
    });
  };
}
