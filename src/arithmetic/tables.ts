import { pick, shuffled, type Dice } from "../core/random.ts";
import { question, type Question } from "./questions.ts";

type Pair = readonly [number, number];

function product([a, b]: Pair): Question {
  return question(`${a} × ${b}`, a * b);
}

/** Each table up to twelve times. */
export function timesTables(tables: readonly number[]): Question[] {
  return tables.flatMap((table) => Array.from({ length: 12 }, (_, index) => product([index + 1, table])));
}

const CHECK_LENGTH = 25;
const TABLES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
/** The tables that are taught first, and how many questions they may have between them. */
const EARLY = { tables: [2, 5, 10], least: 3, most: 7 };

/** The fewest questions that England's check asks from a table. The most is two more. */
function fewest(table: number): number {
  if (table === 2 || table === 10) return 0;
  return [3, 4, 5, 11].includes(table) ? 1 : 2;
}

function count(numbers: readonly number[], wanted: number): number {
  return numbers.filter((number) => number === wanted).length;
}

/** Factors for a whole check, with each table within `slack` of its limits. */
function factors(roll: Dice, slack: number): number[] {
  const chosen = TABLES.flatMap((table) => Array<number>(Math.max(0, fewest(table) - slack)).fill(table));
  while (chosen.length < CHECK_LENGTH) {
    const table = pick(roll, TABLES);
    if (count(chosen, table) < fewest(table) + 2 + slack) chosen.push(table);
  }
  return shuffled(roll, chosen);
}

/** Gives each first factor a second one, unless that ends in a question or its reverse coming twice. */
function pairedUp(firsts: readonly number[], seconds: number[]): Pair[] | undefined {
  const pairs: Pair[] = [];
  for (const a of firsts) {
    const at = seconds.findIndex(
      (b) => !pairs.some(([c, d]) => (a === c && b === d) || (a === d && b === c)),
    );
    const [b] = at < 0 ? [] : seconds.splice(at, 1);
    if (!b) return undefined;
    pairs.push([a, b]);
  }
  return pairs;
}

/** One form of England's Multiplication Tables Check. */
export function tablesCheck(roll: Dice): Question[] {
  for (;;) {
    const firsts = factors(roll, 0);
    const early = firsts.filter((table) => EARLY.tables.includes(table)).length;
    const pairs = early >= EARLY.least && early <= EARLY.most && pairedUp(firsts, factors(roll, 1));
    if (pairs) return pairs.map(product);
  }
}
