// How a player gets into a room, and into each of its rounds.
import { LIVE_LIMITS, type Joining } from "../../api/live/requests.ts";
import { tidyCode } from "../../api/requests.ts";
import { message } from "../../core/message.ts";
import { classIdsOf } from "../accounts/class-access.ts";
import { digest, newId } from "../accounts/secrets.ts";
import { countTry, uncountTry } from "../accounts/tries.ts";
import type { Database } from "../database/tables.ts";
import { refusal } from "../http/refusal.ts";
import { elapsedOn, phaseOn } from "./clock.ts";
import { guestIn, pupilAsNewcomer } from "./newcomers.ts";
import { clockOf, holdRoom, IS_OVER, type Room } from "./rooms.ts";

/** From one address in five minutes: far more than a school mistypes, and one in three million of the codes. */
const MOST_WRONG_CODES = 200;

export const SEAT_COOKIE = "nibble_seat";

export const WAS_REMOVED = message("Your teacher has taken you out of this game.");
export const NOT_SEATED = message("You are not in this live game on this device.");

/** It differs from room to room, so that nothing stored says that two guests were one. */
export function keyHash(room: string, key: string): string {
  return digest(`${room} ${key}`);
}

async function roomFor(db: Database, { code, room: id }: Joining, address: string): Promise<Room> {
  const withCode = db.selectFrom("live_rooms").selectAll().where("code", "=", tidyCode(code));
  const known = id && (await withCode.where("id", "=", id).executeTakeFirst());
  if (known) return known;
  const account = digest(`live ${address}`);
  await countTry(db, account, MOST_WRONG_CODES);
  const room = await withCode.executeTakeFirst();
  if (!room)
    throw refusal(
      404,
      message("No live game has that code. Check it: a code stops working when its game is over."),
    );
  await uncountTry(db, account);
  return room;
}

/** Any other pupil comes in as a guest. */
async function isOwnPupil(db: Database, { teacher_id, class_id }: Room, pupil: string): Promise<boolean> {
  const query = db.selectFrom("pupils").select("id").where("id", "=", pupil);
  const classes = class_id ? [class_id] : classIdsOf(db, teacher_id);
  return (await query.where("class_id", "in", classes).executeTakeFirst()) !== undefined;
}

interface Caller {
  readonly address: string;
  readonly signedInPupil: string | undefined;
}

/** Gives the room's id. A pupil has one seat, which goes with them to another device. A guest's stays with the device. */
export async function join(
  db: Database,
  joining: Joining,
  { address, signedInPupil }: Caller,
): Promise<string> {
  const found = await roomFor(db, joining, address);
  const pupil_id = signedInPupil && (await isOwnPupil(db, found, signedInPupil)) ? signedInPupil : null;
  const pupil = pupil_id && (await pupilAsNewcomer(db, pupil_id));
  const key_hash = keyHash(found.id, joining.key);

  return db.transaction().execute(async (writing) => {
    const { id: room_id, is_closed, is_locked, expires_at } = await holdRoom(writing, found.id);
    const players = await writing
      .selectFrom("live_players")
      .select(["id", "number", "pupil_id", "key_hash", "is_removed"])
      .where("room_id", "=", room_id)
      .execute();
    const own = players.find(
      (one) => one.pupil_id === pupil_id && (pupil_id !== null || one.key_hash === key_hash),
    );
    if (!own) {
      if (is_closed || expires_at < Date.now()) throw refusal(410, IS_OVER);
      if (is_locked) throw refusal(403, message("This game is locked. Ask your teacher to let you in."));
      // Those who were removed leave room for others, but not without end.
      if (
        players.filter(({ is_removed }) => !is_removed).length >= LIVE_LIMITS.players ||
        players.length >= 2 * LIVE_LIMITS.players
      )
        throw refusal(
          409,
          message("This game is full. It has room for {most} players.", { most: LIVE_LIMITS.players }),
        );
    }
    await writing
      .updateTable("live_players")
      .set({ key_hash: null })
      .where("key_hash", "=", key_hash)
      .execute();
    if (own) {
      await writing.updateTable("live_players").set({ key_hash }).where("id", "=", own.id).execute();
      return room_id;
    }
    const number = 1 + Math.max(0, ...players.map((one) => one.number));
    const { name, look, level, strength } = pupil || guestIn(room_id, number);
    const today = pupil && joining.today ? JSON.stringify(joining.today) : null;
    await writing
      .insertInto("live_players")
      .values({
        id: newId(),
        room_id,
        number,
        pupil_id,
        key_hash,
        name,
        strength,
        today,
        look: JSON.stringify(look),
        level: JSON.stringify(level),
      })
      .execute();
    return room_id;
  });
}

/** Someone who comes after the start gets a run of the round that is being played, on the smaller side. */
export function enterLate(db: Database, room: string, key_hash: string): Promise<void> {
  return db.transaction().execute(async (writing) => {
    const { round_id } = await holdRoom(writing, room);
    const [clock, now] = [await clockOf(writing, round_id), Date.now()];
    const player = await writing
      .selectFrom("live_players")
      .select("id")
      .where("key_hash", "=", key_hash)
      .where("is_removed", "=", 0)
      .executeTakeFirst();
    if (!player || phaseOn(clock, now) !== "playing") return;
    const sides = await writing
      .selectFrom("live_runs")
      .select("team")
      .where("round_id", "=", round_id)
      .execute();
    const team = 2 * sides.filter((run) => run.team === 0).length > sides.length ? 1 : 0;
    await writing
      .insertInto("live_runs")
      .values({ id: newId(), round_id, player_id: player.id, team, arrived: elapsedOn(clock, now) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}
