// How a round stands, in each of its styles.
import { COUNTDOWN } from "../../core/live.ts";
import type { Millis } from "../../core/rules.ts";

export type Team = 0 | 1;

interface Contribution {
  readonly power: number;
  readonly moves: number;
  /** The room's time when the player came in. */
  readonly arrived: Millis;
  readonly team: Team;
}

/** The share of their time that a class must turn into power to win. A class that keeps at it gives a little more. */
const TO_WIN = 0.85;
/** In a tug of war, a side that is this much stronger has pulled the rope all the way. */
const WHOLE_ROPE = 0.15;
const MOST_SHOWN = 5;

/** Power for each millisecond that these players have until `time`. A device that nobody has touched is no player. */
function rateOf(players: readonly Contribution[], time: Millis): number {
  const playing = players.filter(({ moves }) => moves > 0);
  const had = playing.reduce((sum, { arrived }) => sum + Math.max(1, time - Math.max(arrived, COUNTDOWN)), 0);
  return playing.reduce((sum, { power }) => sum + power, 0) / Math.max(1, had);
}

/** How much of the guardian's strength is gone, from 0 to 1. */
export function damageBy(players: readonly Contribution[], length: Millis): number {
  return Math.min(1, rateOf(players, length) / TO_WIN);
}

/** From −1, where the first side has all the rope, to 1. Neither its size nor a late arrival weighs on a side. */
export function pullOf(players: readonly Contribution[], elapsed: Millis): number {
  const [first = 0, second = 0] = [0, 1].map((side) =>
    rateOf(
      players.filter(({ team }) => team === side),
      elapsed,
    ),
  );
  return Math.max(-1, Math.min(1, (second - first) / WHOLE_ROPE));
}

/** Never more than half of them, so that nobody is seen to be last. */
export function leadersAmong<Player extends Contribution>(players: readonly Player[]): readonly Player[] {
  const shown = Math.max(1, Math.min(MOST_SHOWN, Math.floor(players.length / 2)));
  return players
    .filter(({ power }) => power > 0)
    .sort((a, b) => b.power - a.power)
    .slice(0, shown);
}

/** The side of each of the players, strongest first: A, B, B, A, A, B… */
export function teamAt(rank: number): Team {
  return (rank + 1) % 4 < 2 ? 0 : 1;
}
