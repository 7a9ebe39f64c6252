// What a room's teacher, and each of its players, may see of it.
import type { CommonMiss, Look, PlayerView, RoomView, RoundView, SeatView } from "../../api/live/replies.ts";
import { damageBy, leadersAmong, pullOf } from "../../api/live/standing.ts";
import type { ListedQuestion } from "../../core/question-list.ts";
import type { Database } from "../database/tables.ts";
import { CLOCK_COLUMNS, elapsedOn, isPaused, phaseOn } from "./clock.ts";

const MOST_MISSES = 6;

interface SeatedPlayer {
  readonly view: PlayerView;
  readonly keyHash: string | null;
  readonly isRemoved: boolean;
}

/** A room at one moment, read once for all who watch it. */
export interface Snapshot extends Pick<RoomView, "code" | "class" | "isLocked" | "leaders"> {
  readonly round: RoundView;
  readonly seats: readonly SeatedPlayer[];
}

export async function snapshotOf(db: Database, id: string): Promise<Snapshot | undefined> {
  const room = await db
    .selectFrom("live_rooms")
    .innerJoin("live_rounds", "live_rounds.id", "round_id")
    .select([
      "code",
      "class_id",
      "is_locked",
      "is_closed",
      "round_id",
      "game",
      "title",
      "style",
      "world",
      "is_won",
      ...CLOCK_COLUMNS,
    ])
    .where("live_rooms.id", "=", id)
    .executeTakeFirst();
  if (!room) return undefined;
  const rows = await db
    .selectFrom("live_players")
    .leftJoin("live_runs", (on) =>
      on.onRef("player_id", "=", "live_players.id").on("round_id", "=", room.round_id),
    )
    .select([
      "live_players.id",
      "name",
      "look",
      "key_hash",
      "is_removed",
      "team",
      "arrived",
      "moves",
      "score",
      "power",
    ])
    .where("room_id", "=", id)
    .orderBy("number")
    .execute();
  const runs = rows.flatMap(({ id: player, is_removed, team, arrived, moves, power }) =>
    is_removed || team === null
      ? []
      : { player, team, arrived: arrived ?? 0, moves: moves ?? 0, power: power ?? 0 },
  );
  const now = Date.now();
  const elapsed = elapsedOn(room, now);
  const { game, title, style, world, length } = room;
  const damage = room.is_won ? 1 : damageBy(runs, length);
  if (damage === 1 && !room.is_won)
    await db.updateTable("live_rounds").set({ is_won: 1 }).where("id", "=", room.round_id).execute();
  return {
    code: room.code,
    class: room.class_id ?? undefined,
    isLocked: room.is_locked === 1,
    leaders: leadersAmong(runs).map(({ player }) => player),
    round: {
      round: room.round_id,
      game,
      title,
      style,
      world,
      phase: phaseOn(room, now),
      isPaused: isPaused(room),
      isClosed: room.is_closed === 1,
      elapsed,
      length,
      damage,
      pull: pullOf(runs, elapsed),
      now,
    },
    seats: rows.map(({ id: player, name, look, score, power, team, key_hash, is_removed }) => ({
      view: {
        id: player,
        name,
        ...(JSON.parse(look) as Look),
        score: score ?? 0,
        power: power ?? 0,
        team: team ?? undefined,
      },
      keyHash: key_hash,
      isRemoved: is_removed === 1,
    })),
  };
}

export function roomView({ round, seats, ...room }: Snapshot): RoomView {
  return {
    ...round,
    ...room,
    players: seats.filter(({ isRemoved }) => !isRemoved).map(({ view }) => view),
    removed: seats.filter(({ isRemoved }) => isRemoved).map(({ view: { id, name } }) => ({ id, name })),
  };
}

/** Undefined for a device that has no seat there. */
export function seatView({ round, seats, leaders }: Snapshot, keyHash: string): SeatView | undefined {
  const seat = seats.find((one) => one.keyHash === keyHash);
  const place = seat && round.style === "race" ? leaders.indexOf(seat.view.id) + 1 : 0;
  return seat && { ...round, me: seat.view, isRemoved: seat.isRemoved, place: place || undefined };
}

/** The questions that the most players missed. It never says who did. */
export async function commonMisses(db: Database, round: string): Promise<readonly CommonMiss[]> {
  const runs = await db
    .selectFrom("live_runs")
    .innerJoin("live_players", "live_players.id", "player_id")
    .select("misses")
    .where("round_id", "=", round)
    .where("is_removed", "=", 0)
    .execute();
  const counted = new Map<string, CommonMiss>();
  for (const question of runs.flatMap(({ misses }) => JSON.parse(misses ?? "[]") as ListedQuestion[]))
    counted.set(question.text, { question, players: 1 + (counted.get(question.text)?.players ?? 0) });
  return [...counted.values()]
    .sort((a, b) => b.players - a.players || a.question.text.localeCompare(b.question.text, "en"))
    .slice(0, MOST_MISSES);
}
