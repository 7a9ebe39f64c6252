// What weak and strong pupils add to a live game, in simulated classes.
import { readRoundTask, settingsFor, type Level, type RoundTask } from "../../src/api/live/round.ts";
import { powerOf, startTally, tallyAfter } from "../../src/core/live-tally.ts";
import { inEnglish } from "../../src/core/message.ts";
import { nth, upTo } from "../../src/core/nth.ts";
import { dice } from "../../src/core/random.ts";
import { liveGameNamed } from "../../src/games/live-games.ts";
import { GUESSER, playAs, type Child } from "../../tests/support/simulated-child.ts";
import { median, type Figures } from "../figures.ts";

const SECONDS = 180;
const CLASSES = 40;
const PUPILS = 24;
const A_THIRD = PUPILS / 3;

const ROUNDS = {
  "Own level": ["mathmagician", "mode=path"],
  "Tables 6 to 8": ["mathmagician", "mode=list&tables=6-8"],
  "Flippy Bit": ["flippy-bit", ""],
  "A step with two choices": ["mathmagician", "mode=path&step=more-numbers"],
} as const;

function powerIn(task: RoundTask, child: Child, seed: number, level: Level): number {
  const { replay } = playAs(
    { ...child, settings: settingsFor(task, level) },
    `#/${task.game}?mode=live`,
    seed,
  );
  const live = liveGameNamed(task.game);
  const start = startTally(live, replay.settings, seed, 0);
  return powerOf(
    live,
    replay.moves.reduce((tally, move) => tallyAfter(live, tally, move) ?? tally, start),
  );
}

/** Weakest first: from 16 seconds a question and 30% guesses, to 2.5 seconds and 3%. Each is somewhat unlike that. */
function powersOfClass(task: RoundTask, seed: number): readonly number[] {
  const roll = dice(seed, "class", 0);
  return upTo(PUPILS).map((rank) => {
    const weakness = 1 - rank / (PUPILS - 1);
    const child = {
      thinking: Math.round(2500 * 6.4 ** weakness * (roll(80, 120) / 100)),
      errors: Math.round(3 + 27 * weakness * (roll(70, 130) / 100)),
    };
    const place = nth(["add-10", "times-4", "simplify"], Math.floor(rank / A_THIRD));
    return powerIn(task, child, seed * 100 + rank, {
      places: { numbers: place },
      slowness: rank < 2 ? 1.5 : 1,
    });
  });
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

export async function fairness(): Promise<Figures> {
  const figures: Figures = {};
  for (const [name, [game, options]] of Object.entries(ROUNDS)) {
    const task = await readRoundTask(game, options, SECONDS);
    if (!task.ok) throw new Error(inEnglish(task.problem));
    const classes = upTo(CLASSES).map((seed) => powersOfClass(task.value, seed));
    const ratios = classes.map((powers) => mean(powers.slice(0, A_THIRD)) / mean(powers.slice(-A_THIRD)));
    const guessers = upTo(CLASSES).map((seed) =>
      powerIn(task.value, GUESSER, seed, { places: {}, slowness: 1 }),
    );
    figures[name] = {
      "weakest third to strongest, median": median(ratios).toFixed(2),
      lowest: Math.min(...ratios).toFixed(2),
      "a guesser to the mean": (mean(guessers) / mean(classes.flat())).toFixed(3),
    };
  }
  return figures;
}
