// Bundled, and run inside each engine.
import { playAgain } from "../../src/core/run.ts";
import { gameNamed } from "../../src/games/list.ts";

export function eventsOf(text) {
  const replay = JSON.parse(text);
  const { events } = playAgain(gameNamed(replay.game).rules, replay);
  return JSON.stringify(events, (_, value) => (typeof value === "bigint" ? String(value) : value));
}
