// What a teacher does with a room.
import { randomInt } from "node:crypto";
import type { Insertable, Selectable, Updateable } from "kysely";
import { LIVE_LIMITS, type NewRound } from "../../api/live/requests.ts";
import { readRoundTask } from "../../api/live/round.ts";
import { teamAt } from "../../api/live/standing.ts";
import { lengthOf } from "../../core/live.ts";
import { message } from "../../core/message.ts";
import { nth } from "../../core/nth.ts";
import { LARGEST_SEED } from "../../core/random.ts";
import { liveGameNamed } from "../../games/live-games.ts";
import { newClassCode, newId } from "../accounts/secrets.ts";
import type { Database, Tables } from "../database/tables.ts";
import { found, refusal } from "../http/refusal.ts";
import { CLOCK_COLUMNS, COMMANDS, phaseOn, type Command, type RoundClock } from "./clock.ts";

export type Room = Selectable<Tables["live_rooms"]>;

/** A closed room stays for so long, to take late moves and to say that it is over. */
const AFTER_CLOSING = 10 * 60_000;

export const IS_OVER = message("That live game is over.");

/** In a transaction, this holds off anyone else who is changing the room or who is in it. */
export async function holdRoom(
  writing: Database,
  id: string,
  change: Updateable<Tables["live_rooms"]> = {},
): Promise<Room> {
  const query = writing
    .updateTable("live_rooms")
    .set({ ...change, id })
    .where("id", "=", id)
    .returningAll();
  return found(await query.executeTakeFirst(), "live game");
}

/** Each thing that its teacher does gives a room its full life again. */
export function changeRoom<Result>(
  db: Database,
  id: string,
  change: (writing: Database, room: Room) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (writing) => {
    const room = await holdRoom(writing, id, { expires_at: Date.now() + LIVE_LIMITS.life });
    if (room.is_closed) throw refusal(410, IS_OVER);
    return change(writing, room);
  });
}

export function clockOf(db: Database, round: string): Promise<RoundClock> {
  return db.selectFrom("live_rounds").select(CLOCK_COLUMNS).where("id", "=", round).executeTakeFirstOrThrow();
}

async function roundFrom(wanted: NewRound, room_id: string): Promise<Insertable<Tables["live_rounds"]>> {
  const { game, options, style, seconds } = wanted;
  const task = await readRoundTask(game, options, seconds);
  if (!task.ok) throw refusal(400, task.problem);
  const { title, seed = randomInt(LARGEST_SEED) } = task.value;
  const { worlds } = liveGameNamed(game).path;
  const world = nth(worlds, randomInt(worlds.length)).id;
  return {
    id: newId(),
    room_id,
    game,
    title,
    style,
    world,
    seed,
    length: lengthOf({ seconds }),
    task: JSON.stringify(task.value),
    wanted: JSON.stringify(wanted),
  };
}

/** As the teacher asked for it. Its clock cannot tell, since ending a round early shortens it. */
export async function wantedFor(db: Database, round: string): Promise<NewRound> {
  const row = await db.selectFrom("live_rounds").select("wanted").where("id", "=", round).executeTakeFirst();
  return JSON.parse(found(row, "live game").wanted) as NewRound;
}

/** Says whether it changed anything. */
async function setClock(writing: Database, round: string, command: Command): Promise<boolean> {
  const change = COMMANDS[command](await clockOf(writing, round), Date.now());
  if (change) await writing.updateTable("live_rounds").set(change).where("id", "=", round).execute();
  return change !== undefined;
}

export function closeRoom(db: Database, id: string): Promise<void> {
  return db.transaction().execute(async (writing) => {
    const room = await holdRoom(writing, id, { is_closed: 1, expires_at: Date.now() + AFTER_CLOSING });
    await setClock(writing, room.round_id, "end");
  });
}

/** A class plays one game at a time, so the teacher's earlier room for it is closed. */
export async function openRoom(
  db: Database,
  teacher_id: string,
  class_id: string | null,
  wanted: NewRound,
): Promise<Pick<Room, "id" | "code">> {
  const id = newId();
  const round = await roundFrom(wanted, id);
  const open = await db
    .selectFrom("live_rooms")
    .select(["id", "class_id"])
    .where("teacher_id", "=", teacher_id)
    .where("is_closed", "=", 0)
    .execute();
  const replaced = open.filter((room) => class_id !== null && room.class_id === class_id);
  if (open.length - replaced.length >= LIVE_LIMITS.roomsOfATeacher)
    throw refusal(
      400,
      message("A teacher can have up to {most} live games open. Close one first.", {
        most: LIVE_LIMITS.roomsOfATeacher,
      }),
    );
  for (const room of replaced) await closeRoom(db, room.id);

  return db.transaction().execute(async (writing) => {
    for (;;) {
      const code = newClassCode();
      const { numInsertedOrUpdatedRows: isNewCode } = await writing
        .insertInto("live_rooms")
        .values({
          id,
          teacher_id,
          class_id,
          code,
          round_id: round.id,
          expires_at: Date.now() + LIVE_LIMITS.life,
        })
        .onConflict((conflict) => conflict.column("code").doNothing())
        .executeTakeFirstOrThrow();
      if (!isNewCode) continue;
      await writing.insertInto("live_rounds").values(round).execute();
      return { id, code };
    }
  });
}

/** Without `wanted`, the last round is played again with new questions. */
export async function nextRound(db: Database, id: string, wanted: NewRound | undefined): Promise<void> {
  const chosen = wanted && (await roundFrom(wanted, id));
  await changeRoom(db, id, async (writing, { round_id }) => {
    const phase = phaseOn(await clockOf(writing, round_id), Date.now());
    if (phase === "playing") throw refusal(409, message("A game is being played. End it first."));
    if (!chosen && phase === "waiting") return;
    const round = chosen ?? (await roundFrom(await wantedFor(writing, round_id), id));
    await writing.insertInto("live_rounds").values(round).execute();
    await holdRoom(writing, id, { round_id: round.id });
    if (phase === "waiting") await writing.deleteFrom("live_rounds").where("id", "=", round_id).execute();
  });
}

/** Everyone who is there gets a run, and a side by what they added in earlier rounds or else by their accuracy. */
async function seatEveryone(writing: Database, { id, round_id }: Room): Promise<void> {
  const players = await writing
    .selectFrom("live_players")
    .leftJoin("live_runs", "player_id", "live_players.id")
    .select(({ fn }) => ["live_players.id", "strength", fn.max<number | null>("power").as("power")])
    .where("room_id", "=", id)
    .where("is_removed", "=", 0)
    .groupBy("live_players.id")
    .execute();
  players.sort((a, b) => (b.power ?? 0) - (a.power ?? 0) || b.strength - a.strength);
  const runs = players.map((player, rank) => ({
    id: newId(),
    round_id,
    player_id: player.id,
    team: teamAt(rank),
    arrived: 0,
  }));
  if (runs.length > 0) await writing.insertInto("live_runs").values(runs).execute();
}

export function obey(db: Database, id: string, command: Command): Promise<void> {
  return changeRoom(db, id, async (writing, room) => {
    if ((await setClock(writing, room.round_id, command)) && command === "start")
      await seatEveryone(writing, room);
  });
}
