import { upTo } from "../../src/core/nth.ts";
import { ARITHMETIC } from "../../src/learning/scope.ts";
import type { Figures } from "../figures.ts";
import { hasMastered, MOST_DAYS, practise, SCHEDULES, TIMES_TABLES, type Timed } from "./schedules.ts";
import { ABILITIES, child, RULE_NAMES, simulated, STAGES, type Simulated } from "./simulated.ts";

/** None of these was used in choosing the constants. */
const SEEDS = upTo(40).map((index) => 5000 + index);
const FIRST_RUNS = 4;

function percentRight(answers: readonly Timed[]): number {
  return Math.round((100 * answers.filter(({ right }) => right).length) / answers.length);
}

function toMastery(make: (seed: number) => Simulated, schedule: keyof typeof SCHEDULES): Timed[][][] {
  return SEEDS.map((seed) => {
    const learner = make(seed);
    return practise(
      learner,
      SCHEDULES[schedule],
      TIMES_TABLES,
      seed,
      (day) => day > MOST_DAYS || hasMastered(learner, day),
    );
  });
}

function untimed(learner: Simulated): Simulated {
  return { ...learner, answer: (fact, time) => ({ ...learner.answer(fact, time), time: undefined }) };
}

/** The questions needed to master the times tables, as a share of those that uniform random practice needs. */
export function mastery(): Figures {
  const figures: Figures = {};
  for (const rule of RULE_NAMES)
    for (const [name, ability] of Object.entries(ABILITIES)) {
      const make = (seed: number): Simulated => simulated(rule, ability, seed);
      const uniform = toMastery(make, "uniform random").flat(2).length;
      const share = (runs: Timed[][][]): number => Number((runs.flat(2).length / uniform).toFixed(2));
      const adaptive = toMastery(make, "adaptive");
      figures[`${rule}, ${name}`] = {
        "uniform, questions": Math.round(uniform / SEEDS.length),
        cycled: share(toMastery(make, "cycled deck")),
        "repeat missed": share(toMastery(make, "repeat missed")),
        adaptive: share(adaptive),
        "without times": share(toMastery((seed) => untimed(make(seed)), "adaptive")),
        "% right": percentRight(adaptive.flat(2)),
        "% right at first": percentRight(adaptive.flatMap((runs) => runs.slice(0, FIRST_RUNS).flat())),
      };
    }
  return figures;
}

/** The percent right in a newcomer's first runs over all four operations, under all three rules together. */
export function newcomers(): Figures {
  const figures: Figures = {};
  for (const [name, stage] of Object.entries(STAGES)) {
    const learners = RULE_NAMES.flatMap((rule) =>
      SEEDS.map((seed) =>
        practise(
          simulated(rule, child(stage, seed), seed),
          SCHEDULES.adaptive,
          ARITHMETIC,
          seed,
          (day) => day > 5,
        ),
      ),
    );
    const inRuns = (from: number, to: number): number =>
      percentRight(learners.flatMap((runs) => runs.slice(from, to).flat()));
    figures[name] = {
      "run 1": inRuns(0, 1),
      "run 2": inRuns(1, 2),
      "runs 3 to 10": inRuns(2, 10),
      all: inRuns(0, 10),
    };
  }
  return figures;
}
