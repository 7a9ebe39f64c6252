// What weak and strong pupils add to a live game, in simulated classes.
import { readRoundTask } from "../../src/api/live/round.ts";
import { inEnglish } from "../../src/core/message.ts";
import { upTo } from "../../src/core/nth.ts";
import { GUESSER } from "../../tests/support/simulated-child.ts";
import { A_THIRD, classOf, playLive } from "../../tests/support/simulated-class.ts";
import { median, type Figures } from "../figures.ts";

const SECONDS = 180;
const CLASSES = 40;

const ROUNDS = {
  "Own level": ["mathmagician", "mode=path"],
  "Tables 6 to 8": ["mathmagician", "mode=list&tables=6-8"],
  "Flippy Bit": ["flippy-bit", ""],
  "A step with two choices": ["mathmagician", "mode=path&step=more-numbers"],
} as const;

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

export async function fairness(): Promise<Figures> {
  const figures: Figures = {};
  for (const [name, [game, options]] of Object.entries(ROUNDS)) {
    const task = await readRoundTask(game, options, SECONDS);
    if (!task.ok) throw new Error(inEnglish(task.problem));
    const classes = upTo(CLASSES).map((seed) => classOf(task.value, seed).map(({ power }) => power));
    const ratios = classes.map((powers) => mean(powers.slice(0, A_THIRD)) / mean(powers.slice(-A_THIRD)));
    const guessers = upTo(CLASSES).map((seed) => playLive(task.value, GUESSER, seed).power);
    figures[name] = {
      "weakest third to strongest, median": median(ratios).toFixed(2),
      lowest: Math.min(...ratios).toFixed(2),
      "a guesser to the mean": (mean(guessers) / mean(classes.flat())).toFixed(3),
    };
  }
  return figures;
}
