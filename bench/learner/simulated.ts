// Simulated learners. None learns or forgets by the model's rule, and their difficulties are not the model's.
import type { Attempt } from "../../src/core/attempt.ts";
import { dice, type Dice } from "../../src/core/random.ts";
import type { Fact } from "../../src/learning/facts.ts";

export const ABILITIES = { weak: -1, middling: 0, strong: 1 };

/** A memory of one fact. Times are in days. */
interface Memory {
  recall(time: number): number;
  /** `share` is 1 for the fact itself, and less for its reverse. */
  study(time: number, wasRight: boolean, share: number): void;
}

/** `edge` is ability less difficulty, about −2.5 to 2.5. */
type Rule = (edge: number, chance: () => number) => Memory;

const logistic = (x: number): number => 1 / (1 + Math.exp(-x));

/** Every meeting leaves a trace that decays as a power of time, and they add up, as in ACT-R. */
const traces: Rule = (edge) => {
  const met: (readonly [time: number, weight: number])[] = [];
  const fromSchool = Math.exp(0.9 * edge);
  const each = 0.9 * Math.exp(0.25 * edge);
  return {
    recall(time) {
      const strength = met.reduce(
        (sum, [then, weight]) => sum + weight * (time - then + 0.02) ** -0.3,
        fromSchool,
      );
      return logistic(Math.log(strength) / 0.45);
    },
    study: (time, _, share) => void met.push([time, each * share]),
  };
};

/** A fact is known or not. Each meeting may make it known, and it is lost at a rate that each recall slows. */
const allOrNone: Rule = (edge, chance) => {
  const GUESS = 0.15;
  let [halfLife, last] = [chance() < logistic(1.6 * edge) ? 2000 : 0, 0];
  let lostAt = halfLife * -Math.log2(chance());
  return {
    recall: (time) => (time < lostAt ? 1 : time - last < 0.002 && last > 0 ? 0.7 : GUESS),
    study(time, _, share) {
      if (time < lostAt) halfLife *= 1 + share * Math.min(2, 0.3 + time - last);
      else if (chance() < share * logistic(0.5 * edge - 0.2)) halfLife = 30;
      else halfLife = 0;
      if (share === 1) last = time;
      lostAt = time + halfLife * -Math.log2(chance());
    },
  };
};

/** Each meeting closes a small share of the gap to certainty, and the gain leaks away. */
const gradual: Rule = (edge) => {
  const floor = logistic(1.5 * edge + 0.2);
  let [level, last, meetings] = [floor, 0, 0];
  const recall = (time: number): number =>
    floor + (level - floor) * 2 ** ((last - time) / (60 * (1 + meetings)));
  return {
    recall,
    study(time, _, share) {
      level = recall(time) + (1 - recall(time)) * share * 0.25 * Math.exp(0.2 * edge);
      [last, meetings] = [time, meetings + share];
    },
  };
};

const RULES = { traces, "all or none": allOrNone, gradual };
type RuleName = keyof typeof RULES;
export const RULE_NAMES = Object.keys(RULES) as readonly RuleName[];

const SLIP = 0.02;
const TO_THE_REVERSE = 0.4;

export interface Simulated {
  chanceOf(fact: Fact, time: number): number;
  /** Answers, and learns from seeing the right answer. */
  answer(fact: Fact, time: number): Attempt;
}

function normal(roll: Dice): number {
  return Math.sqrt(-2 * Math.log(roll(1, 1e6) / 1e6)) * Math.cos((2 * Math.PI * roll(1, 1e6)) / 1e6);
}

/** A stronger memory comes sooner, as in ACT-R: about 3 s at an even chance, and 1.4 s at 95%. */
function timeFor(recall: number, roll: Dice): number {
  const odds = Math.min(150, recall / (1 - recall));
  return Math.round((700 + 2500 * odds ** -0.45) * Math.exp(0.3 * normal(roll)));
}

/** Larger numbers are harder, a factor of 1 or 10 is easy, and each learner has quirks of their own. */
function difficulty({ parts: [a = 0, b = 0], subject, family, id }: Fact, seed: number): number {
  const size =
    subject === "sums"
      ? (a + b) / 8 - 2.2
      : [a, b].some((part) => part === 1 || part === 10)
        ? -2
        : Math.sqrt(a * b) / 3.5 - 1.8;
  return size + 0.6 * normal(dice(seed, family, 0)) + 0.3 * normal(dice(seed, id, 0));
}

/** How far school has taken a child, from first sums to all the tables. */
export const STAGES = { "age 6": -0.5, "age 8": 1.5, "age 10": 3 };

const TAUGHT_LATER = { add: 0, subtract: 0.6, multiply: 2.2, divide: 2.8, nibble: 0 };

/** An ability that differs by operation, and from table to table. */
export function child(stage: number, seed: number): (fact: Fact) => number {
  const knack = (table: number): number => 0.5 * normal(dice(seed, "table", table));
  return ({ kind, subject, parts }) =>
    stage -
    TAUGHT_LATER[kind] +
    (subject === "tables" ? parts.reduce((sum, part) => sum + knack(part), 0) : 0);
}

export function simulated(
  rule: RuleName,
  ability: number | ((fact: Fact) => number),
  seed: number,
): Simulated {
  const roll = dice(seed, "simulated", 0);
  const chance = (): number => roll(1, 1e6) / (1e6 + 1);
  const memories = new Map<string, Memory>();
  function memoryOf(fact: Fact): Memory {
    const edge = (): number =>
      (typeof ability === "number" ? ability : ability(fact)) - difficulty(fact, seed);
    const own = dice(seed, `memory ${fact.id}`, 0);
    const memory = memories.get(fact.id) ?? RULES[rule](edge(), () => own(1, 1e6) / (1e6 + 1));
    memories.set(fact.id, memory);
    return memory;
  }
  const chanceOf = (fact: Fact, time: number): number => (1 - SLIP) * memoryOf(fact).recall(time);
  return {
    chanceOf,
    answer(fact, time) {
      const recall = memoryOf(fact).recall(time);
      const right = chance() < (1 - SLIP) * recall;
      memoryOf(fact).study(time, right, 1);
      const reverse = fact.kind === "multiply" && { ...fact, id: fact.parts.toReversed().join(" × ") };
      if (reverse && reverse.id !== fact.id) memoryOf(reverse).study(time, right, TO_THE_REVERSE);
      return { question: fact.id, right, time: timeFor(recall, roll) };
    },
  };
}
