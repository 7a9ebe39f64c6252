// Simulated pupils in a live game, for the test and the benchmark of its fairness.
import { settingsFor, type Level, type RoundTask } from "../../src/api/live/round.ts";
import { powerOf, startTally, tallyAfter } from "../../src/core/live-tally.ts";
import { nth, upTo } from "../../src/core/nth.ts";
import { dice } from "../../src/core/random.ts";
import { liveGameNamed } from "../../src/games/live-games.ts";
import { playAs, type Child } from "./simulated-child.ts";

const PUPILS = 24;
export const A_THIRD = PUPILS / 3;

export function playLive(
  task: RoundTask,
  child: Child,
  seed: number,
  level: Level = { places: {}, slowness: 1 },
) {
  const { replay } = playAs(
    { ...child, settings: settingsFor(task, level) },
    `#/${task.game}?mode=live`,
    seed,
  );
  const live = liveGameNamed(task.game);
  const tally = replay.moves.reduce(
    (before, move) => tallyAfter(live, before, move) ?? before,
    startTally(live, replay.settings, seed, 0),
  );
  return { ...tally, score: replay.result.score, power: powerOf(live, tally), arrived: 0, team: 0 };
}

/** Weakest first: from 16 seconds a question and 30% guesses, to 2.5 seconds and 3%. Each is somewhat unlike that. */
export function classOf(task: RoundTask, seed: number) {
  const roll = dice(seed, "class", 0);
  return upTo(PUPILS).map((rank) => {
    const weakness = 1 - rank / (PUPILS - 1);
    const child = {
      thinking: Math.round(2500 * 6.4 ** weakness * (roll(80, 120) / 100)),
      errors: Math.round(3 + 27 * weakness * (roll(70, 130) / 100)),
    };
    const place = nth(["add-10", "times-4", "simplify"], Math.floor(rank / A_THIRD));
    return playLive(task, child, seed * 100 + rank, {
      places: { numbers: place },
      slowness: rank < 2 ? 1.5 : 1,
    });
  });
}
