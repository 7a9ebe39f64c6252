// The `classroom` member of an export: all that is held about some pupils, but for their settings and runs.
import type { Class } from "../../api/replies.ts";
import { classIdsOf } from "../accounts/class-access.ts";
import type { Database } from "../database/tables.ts";
import { pupilsOf, type PupilIds } from "../database/pupils.ts";
import { scheduleOf } from "../homework/schedule.ts";

/** With those of an earlier class that name a pupil or that they have played, if the teacher has that class too. */
function assignmentsOf(
  db: Database,
  teacher: string,
  classId: string,
  pupils: PupilIds,
  isWholeClass: boolean,
): Promise<object[]> {
  const namedIn = (["assignees", "runs"] as const).map((table) =>
    db.selectFrom(table).select("assignment_id").where("pupil_id", "in", pupils).$castTo<{ id: string }>(),
  );
  return db
    .selectFrom("assignments")
    .select(["id", "title", "game", "options", "due", "goal", "for_everyone as forEveryone"])
    .select(["is_live as isLive", "created_at as setAt"])
    .where("class_id", "in", classIdsOf(db, teacher))
    .where((row) =>
      row.or([
        row.and(isWholeClass ? { class_id: classId } : { class_id: classId, for_everyone: 1 }),
        ...namedIn.map((ids) => row("id", "in", ids)),
      ]),
    )
    .orderBy("created_at")
    .orderBy("id")
    .execute();
}

function extraTimeIn(
  db: Database,
  table: "assignees" | "former_extra_time",
  pupils: PupilIds,
): Promise<object[]> {
  return db
    .selectFrom(table)
    .select(["assignment_id as assignment", "pupil_id as pupil", "extra_percent as extraPercent"])
    .where("pupil_id", "in", pupils)
    .orderBy("assignment_id")
    .orderBy("pupil_id")
    .orderBy("extra_percent")
    .execute();
}

/** Only that there is one, and until when. Its hash stays on the server. */
function keysIn(db: Database, table: "sessions" | "known_keys", pupils: PupilIds): Promise<object[]> {
  return db
    .selectFrom(table)
    .select(["pupil_id as pupil", "expires_at as until"])
    .where("pupil_id", "in", pupils)
    .orderBy("pupil_id")
    .orderBy("expires_at")
    .execute();
}

function parsed(json: string | null): unknown {
  return JSON.parse(json ?? "null");
}

/** In the rooms that have not been deleted yet. */
async function liveGamesOf(db: Database, pupils: PupilIds): Promise<object> {
  const seats = db.selectFrom("live_players").where("pupil_id", "in", pupils);
  const seated = seats.innerJoin("live_runs", "player_id", "live_players.id");
  const players = await seats
    .select(["id", "pupil_id as pupil", "room_id as room", "number", "name", "look", "level", "today"])
    .select(["strength", "is_removed as isRemoved"])
    .execute();
  const runs = await seated
    .select([
      "live_runs.id",
      "player_id as player",
      "round_id as round",
      "team",
      "arrived",
      "score",
      "power",
      "misses",
    ])
    .execute();
  const parts = await seated
    .innerJoin("live_parts", "run_id", "live_runs.id")
    .select(["run_id as run", "first_move as from", "live_parts.moves"])
    .orderBy("run_id")
    .orderBy("first_move")
    .execute();
  return {
    players: players.map((one) => ({
      ...one,
      look: parsed(one.look),
      level: parsed(one.level),
      today: parsed(one.today),
    })),
    runs: runs.map((run) => ({ ...run, misses: parsed(run.misses) })),
    parts: parts.map((part) => ({ ...part, moves: parsed(part.moves) })),
  };
}

/** With `only`, it says nothing of any other pupil. */
export async function classRecords(
  db: Database,
  teacher: string,
  group: Class,
  only?: string,
): Promise<object> {
  const everyone = pupilsOf(db, group.id);
  const pupils = only ? everyone.where("id", "=", only) : everyone;
  const ids = pupils.clearSelect().clearOrderBy().select("id");
  const { periods, holidays } = await scheduleOf(db, group.id, only);
  return {
    name: group.name,
    leaderboard: group.leaderboard,
    pupils: await pupils
      .select(["extra_percent as extraPercent", "joined_day as joined", "awaits_printing as awaitsPrinting"])
      .execute(),
    assignments: await assignmentsOf(db, teacher, group.id, ids, !only),
    assignees: await extraTimeIn(db, "assignees", ids),
    formerExtraTime: await extraTimeIn(db, "former_extra_time", ids),
    homework: periods,
    holidays,
    signIns: await keysIn(db, "sessions", ids),
    cardsAndDevices: await keysIn(db, "known_keys", ids),
    live: await liveGamesOf(db, ids),
  };
}
