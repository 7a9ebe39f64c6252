// A scripted child who never learns one times table, and slips on one other question in eight.
import { upTo } from "../../src/core/nth.ts";
import { dice } from "../../src/core/random.ts";
import { factAsked, type Fact } from "../../src/learning/facts.ts";
import { ARITHMETIC } from "../../src/learning/scope.ts";
import type { Figures } from "../figures.ts";
import { practise, SCHEDULES, type Timed } from "./schedules.ts";
import type { Simulated } from "./simulated.ts";

const SLIPS_ONE_IN = 8;
const RUNS = { from: 2, to: 8 };

function isInTable(fact: Fact | undefined, table: number): boolean {
  return fact?.subject === "tables" && fact.parts.includes(table);
}

function scripted(missedTable: number | undefined, seed: number): Simulated {
  const roll = dice(seed, "scripted", 0);
  const isMissed = (fact: Fact): boolean => missedTable !== undefined && isInTable(fact, missedTable);
  return {
    chanceOf: (fact) => (isMissed(fact) ? 0 : 1 - 1 / SLIPS_ONE_IN),
    answer: (fact) => ({
      question: fact.id,
      right: !isMissed(fact) && roll(1, SLIPS_ONE_IN) > 1,
      time: 2000,
    }),
  };
}

/** Runs 3 to 8 of Practice with all four operations. */
export function laterAnswers(missedTable: number | undefined, seeds: readonly number[]): readonly Timed[] {
  return seeds.flatMap((seed) =>
    practise(scripted(missedTable, seed), SCHEDULES.adaptive, ARITHMETIC, seed, (day) => day > RUNS.to / 2)
      .slice(RUNS.from)
      .flat(),
  );
}

export function shareFrom(table: number, answers: readonly Timed[]): number {
  return answers.filter(({ question }) => isInTable(factAsked(question), table)).length / answers.length;
}

export function weakTables(seeds = upTo(40).map((index) => 5000 + index)): Figures {
  const ofKnower = laterAnswers(undefined, seeds);
  const percent = (share: number): number => Math.round(100 * share);
  const rows = upTo(10).map((index) => {
    const table = index + 3;
    const answers = laterAnswers(table, seeds);
    const figures = {
      "% from it (target 15)": percent(shareFrom(table, answers)),
      "% for one who knows it": percent(shareFrom(table, ofKnower)),
      "ratio (target 1.5)": Number((shareFrom(table, answers) / shareFrom(table, ofKnower)).toFixed(1)),
      "% right (target 65)": percent(answers.filter(({ right }) => right).length / answers.length),
    };
    return [`Table ${table}`, figures] as const;
  });
  return Object.fromEntries(rows);
}
