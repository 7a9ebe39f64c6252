// Once a round is over, each pupil's live run becomes an ordinary one, with a column in the markbook.
import type { Insertable, Selectable } from "kysely";
import type { AssignedGame } from "../../api/assigned-game.ts";
import type { RoundTask } from "../../api/live/round.ts";
import { LONGEST_TITLE } from "../../api/requests.ts";
import { LIVE_MODE } from "../../core/live-game.ts";
import { toReplay } from "../../core/record.ts";
import type { Replay } from "../../core/replay.ts";
import { playAgain } from "../../core/run.ts";
import { gameNamed } from "../../games/list.ts";
import type { Database, Tables } from "../database/tables.ts";
import type { RunWriter } from "../runs/run-writer.ts";
import type { VerifierPool } from "../runs/verifier-pool.ts";
import { runSoFar } from "./live-runs.ts";

export interface FilingServices {
  readonly db: Database;
  readonly verifyRun: VerifierPool;
  readonly writeRun: RunWriter;
}

/** The round's id is its assignment's. Says whether there is one: it is made once, and the teacher may remove it. */
async function enterInMarkbook(
  writing: Database,
  id: string,
  class_id: string,
  pupil_id: string,
): Promise<boolean> {
  const round = await writing
    .updateTable("live_rounds")
    .set({ has_column: 1 })
    .where("id", "=", id)
    .where("has_column", "=", 0)
    .returningAll()
    .executeTakeFirst();
  if (round) await writing.insertInto("assignments").values(columnFor(round, class_id)).execute();
  if (!(await writing.selectFrom("assignments").select("id").where("id", "=", id).executeTakeFirst()))
    return false;
  await writing
    .insertInto("assignees")
    .values({ assignment_id: id, pupil_id, extra_percent: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return true;
}

function columnFor(
  { id, task, game, title, started_at }: Selectable<Tables["live_rounds"]>,
  class_id: string,
): Insertable<Tables["assignments"]> {
  const assigned: AssignedGame = {
    game,
    mode: LIVE_MODE,
    settings: (JSON.parse(task) as RoundTask).settings,
    seed: undefined,
    facts: [],
  };
  return {
    id,
    class_id,
    game,
    mode: LIVE_MODE,
    title: title.slice(0, LONGEST_TITLE),
    variant: "",
    options: `mode=${LIVE_MODE}`,
    task: JSON.stringify(assigned),
    for_everyone: 0,
    is_live: 1,
    created_at: started_at ?? Date.now(),
  };
}

/** Gives its replay, unless it has no move. Filing it again changes nothing, or adds the moves that came since. */
export async function fileRun(
  { db, verifyRun, writeRun }: FilingServices,
  id: string,
): Promise<Replay | undefined> {
  const row = await db
    .selectFrom("live_runs")
    .innerJoin("live_rounds", "live_rounds.id", "live_runs.round_id")
    .innerJoin("live_rooms", "live_rooms.id", "live_rounds.room_id")
    .innerJoin("live_players", "live_players.id", "player_id")
    .leftJoin("pupils", (on) =>
      on.onRef("pupils.id", "=", "pupil_id").onRef("pupils.class_id", "=", "live_rooms.class_id"),
    )
    .select([
      "live_runs.round_id",
      "game",
      "length",
      "started_at",
      "today",
      "filed_moves",
      "pupil_id",
      "pupils.class_id",
    ])
    .where("live_runs.id", "=", id)
    .where("moves", ">", 0)
    .executeTakeFirst();
  if (!row) return undefined;
  const { round_id, pupil_id, class_id, today } = row;
  const { rules } = gameNamed(row.game);
  const { run } = playAgain(rules, { ...(await runSoFar(db, id)), duration: row.length });
  const ticket = { id, mode: LIVE_MODE, startedAt: new Date(row.started_at ?? 0).toISOString() };
  const replay = {
    ...toReplay(rules, run, ticket),
    ...(today && { today: JSON.parse(today) as Replay["today"] }),
  };
  const moves = run.moves.length;
  if (!pupil_id || moves === row.filed_moves) return replay;

  const verified = await verifyRun(pupil_id, { text: JSON.stringify(replay), receivedAt: Date.now() });
  // Only a change of the rules, by an update in the middle of a game, can do that.
  if (!verified.ok) return undefined;
  const isMarked =
    class_id &&
    (await db.transaction().execute((writing) => enterInMarkbook(writing, round_id, class_id, pupil_id)));
  await writeRun({
    ...verified.value,
    run: { ...verified.value.run, pupil_id, assignment_id: isMarked ? round_id : null },
  });
  await db.updateTable("live_runs").set({ filed_moves: moves }).where("id", "=", id).execute();
  return replay;
}
