import { sql, type RawBuilder } from "kysely";
import { inBatches } from "../database/batches.ts";
import type { Database, Tables } from "../database/tables.ts";

export interface RunToWrite {
  readonly run: Tables["runs"];
  readonly replay: string;
}

/** Resolves once the run is safely on disk, with whether it was news. */
export type RunWriter = (run: RunToWrite) => Promise<boolean>;

/** How far a copy of a run got. Of a paper that was handed in on two devices, the better mark counts. */
function progressOf(table: "runs" | "excluded"): RawBuilder<unknown> {
  const copy = sql.table(table);
  return sql`(${copy}.is_whole, ${copy}.is_whole * ${copy}.score, ${copy}.duration, ${copy}.moves)`;
}

/** A run is sent when it is paused too, so a longer copy may follow. */
async function write(writing: Database, { run, replay }: RunToWrite): Promise<boolean> {
  const { numInsertedOrUpdatedRows: written } = await writing
    .insertInto("runs")
    .values(run)
    .onConflict((conflict) =>
      conflict
        .columns(["pupil_id", "id"])
        // All else follows the new copy, with the assignment that it was checked against.
        .doUpdateSet((row) => ({ ...run, played_at: row.ref("runs.played_at") }))
        .whereRef("runs.origin", "=", "excluded.origin")
        .where(progressOf("runs"), "<", progressOf("excluded")),
    )
    .executeTakeFirstOrThrow();
  if (!written) return false;
  await writing
    .insertInto("replays")
    .values({ pupil_id: run.pupil_id, run_id: run.id, replay })
    .onConflict((conflict) =>
      conflict.columns(["pupil_id", "run_id"]).doUpdateSet((row) => ({ replay: row.ref("excluded.replay") })),
    )
    .execute();
  return true;
}

export function startRunWriter(db: Database): RunWriter {
  return inBatches(db, { gathering: 5, keyOf: ({ run }) => run.pupil_id + run.id, write });
}
