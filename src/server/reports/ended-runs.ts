import type { Database } from "../database/tables.ts";

// A replay is stored as JSON without spaces, where a quotation mark inside a text is escaped. So nothing else looks
// like these, and the database can tell without handing over replays that may each be megabytes long.
const IS_FINISHED = '%"finished":true%';
/** End Game finishes a run too, but it is the player who stops it. */
const HAS_END_GAME = '%"kind":"end"%';

/** Those of a pupil's runs that the game itself ended, won or lost. Only their replays say so. */
export async function endedAmong(
  db: Database,
  pupil: string,
  runs: readonly string[],
): Promise<ReadonlySet<string>> {
  if (runs.length === 0) return new Set();
  const rows = await db
    .selectFrom("replays")
    .select("run_id")
    .where("pupil_id", "=", pupil)
    .where("run_id", "in", runs)
    .where("replay", "like", IS_FINISHED)
    .where("replay", "not like", HAS_END_GAME)
    .execute();
  return new Set(rows.map(({ run_id }) => run_id));
}
