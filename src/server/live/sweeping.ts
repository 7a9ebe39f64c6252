// Files the runs of pupils whose device never said that it was done, and deletes the rooms that have expired.
import { LIVE_LIMITS } from "../../api/live/requests.ts";
import { fileRun, type FilingServices } from "./filing.ts";
import { closeRoom } from "./rooms.ts";

const EVERY = 5000;
/** A part that was let in at the last moment has been written by then. */
const MARGIN = 5000;

/** What fails, because the database is away or another server was first, holds up nothing else and is tried again. */
function tryLater(error: unknown): void {
  if (error instanceof TypeError || error instanceof RangeError) console.error(error);
}

async function fileRound(filing: FilingServices, round: string, isLast: boolean): Promise<void> {
  const { db } = filing;
  const runs = await db
    .selectFrom("live_runs")
    .innerJoin("live_players", "live_players.id", "player_id")
    .select("live_runs.id")
    .where("round_id", "=", round)
    .where("pupil_id", "is not", null)
    .whereRef("moves", ">", "filed_moves")
    .execute();
  for (const { id } of runs) await fileRun(filing, id);
  if (isLast) await db.updateTable("live_rounds").set({ is_filed: 1 }).where("id", "=", round).execute();
}

async function sweep(filing: FilingServices): Promise<void> {
  const { db } = filing;
  const now = Date.now();
  const ended = await db
    .selectFrom("live_rounds")
    .select(["id", "ends_at"])
    .where("is_filed", "=", 0)
    .where("ends_at", "<", now)
    .execute();
  for (const { id, ends_at } of ended)
    await fileRound(filing, id, (ends_at ?? now) < now - LIVE_LIMITS.lateness - MARGIN).catch(tryLater);
  const expired = await db
    .selectFrom("live_rooms")
    .select(["id", "is_closed"])
    .where("expires_at", "<", now)
    .execute();
  for (const { id, is_closed } of expired)
    await (is_closed ? db.deleteFrom("live_rooms").where("id", "=", id).execute() : closeRoom(db, id)).catch(
      tryLater,
    );
}

export function keepSweeping(filing: FilingServices): void {
  void sweep(filing)
    .catch(tryLater)
    .finally(() => setTimeout(() => keepSweeping(filing), EVERY).unref());
}
