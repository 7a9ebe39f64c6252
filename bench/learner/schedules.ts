import type { Attempt } from "../../src/core/attempt.ts";
import { cardInFocus, climbed, startClimb, type Climb } from "../../src/core/deck.ts";
import { nth } from "../../src/core/nth.ts";
import { dice, pick, shuffled, type Dice } from "../../src/core/random.ts";
import { factAsked, FACTS, type Fact } from "../../src/learning/facts.ts";
import { absorb, newLearner } from "../../src/learning/learner.ts";
import { planRun } from "../../src/learning/plan.ts";
import type { Simulated } from "./simulated.ts";

export const TIMES_TABLES = FACTS.filter(({ kind }) => kind === "multiply");

const RUN = 30;
const RUNS_A_DAY = 2;
const A_QUESTION = 6 / 86_400;

/** Plays one run that starts at `time`, asking through `ask`. */
type Teacher = (ask: (fact: Fact) => Attempt, time: number) => void;
type Schedule = (facts: readonly Fact[], roll: Dice) => Teacher;

function oneByOne(next: (last: Attempt | undefined) => Fact): Teacher {
  let last: Attempt | undefined;
  return (ask) => {
    for (let asked = 0; asked < RUN; asked++) last = ask(next(last));
  };
}

/** The arcade's own planning, climbing and model. */
const adaptive: Schedule = (facts, roll) => {
  const learner = newLearner();
  return (ask, time) => {
    const deck = planRun(learner, { facts, pinned: [] }, time, roll);
    const attempts: Attempt[] = [];
    for (let climb: Climb | undefined = startClimb(deck); climb;) {
      const attempt = ask(factAsked(cardInFocus(climb)) ?? nth(facts, -1));
      attempts.push(attempt);
      climb = climbed(deck, climb, attempt.right);
    }
    absorb(learner, { time, duration: 0, attempts });
  };
};

export const SCHEDULES = {
  adaptive,
  "uniform random": (facts, roll) => oneByOne(() => pick(roll, facts)),
  "cycled deck": (facts, roll) => {
    const deck = shuffled(roll, facts);
    let turn = 0;
    return oneByOne(() => nth(deck, turn++ % deck.length));
  },
  "repeat missed": (facts, roll) => {
    const queue: Fact[] = [];
    return oneByOne((last) => {
      while (queue.length < 4) queue.push(pick(roll, facts));
      const missed = last?.right === false && factAsked(last.question);
      if (missed) queue.splice(3, 0, missed);
      return queue.shift() ?? pick(roll, facts);
    });
  },
} satisfies Record<string, Schedule>;

export type Timed = Attempt & { readonly at: number };

/** Two runs a day, until `isDone` says so as a day begins. Gives each run's answers. */
export function practise(
  learner: Simulated,
  schedule: Schedule,
  facts: readonly Fact[],
  seed: number,
  isDone: (day: number) => boolean,
): Timed[][] {
  const teach = schedule(facts, dice(seed, "schedule", 0));
  const runs: Timed[][] = [];
  for (let day = 1; !isDone(day); day++)
    for (let run = 0; run < RUNS_A_DAY; run++) {
      const answers: Timed[] = [];
      const start = day + 0.4 + run * 0.005;
      teach((fact) => {
        const at = start + answers.length * A_QUESTION;
        const attempt = { ...learner.answer(fact, at), at };
        answers.push(attempt);
        return attempt;
      }, start);
      runs.push(answers);
    }
  return runs;
}

const MASTERY = { share: 0.9, chance: 0.95 };
export const MOST_DAYS = 400;

export function hasMastered(learner: Simulated, day: number): boolean {
  const known = TIMES_TABLES.filter((fact) => learner.chanceOf(fact, day + 0.4) >= MASTERY.chance);
  return known.length >= MASTERY.share * TIMES_TABLES.length;
}
