import type { Replay } from "../../core/replay.ts";
import type { Database } from "../database/tables.ts";

const REPLAYS_AT_ONCE = 25;

/** End Game finishes a run too, but it is the player who stops it. */
function cameToItsEnd({ result, moves }: Replay): boolean {
  const [, lastMove] = moves.at(-1) ?? [];
  return result.finished && (lastMove as { kind?: string } | undefined)?.kind !== "end";
}

/** Those of a pupil's runs that the game itself ended, won or lost. Only their replays say so. */
export async function endedAmong(
  db: Database,
  pupil: string,
  runs: readonly string[],
): Promise<ReadonlySet<string>> {
  const ended = new Set<string>();
  for (let first = 0; first < runs.length; first += REPLAYS_AT_ONCE) {
    const rows = await db
      .selectFrom("replays")
      .select(["run_id", "replay"])
      .where("pupil_id", "=", pupil)
      .where("run_id", "in", runs.slice(first, first + REPLAYS_AT_ONCE))
      .execute();
    for (const { run_id, replay } of rows) if (cameToItsEnd(JSON.parse(replay) as Replay)) ended.add(run_id);
  }
  return ended;
}
