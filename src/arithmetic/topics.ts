import { pick, type Dice } from "../core/random.ts";
import { exact } from "./numbers/exact.ts";
import { decimal, notRound, showParts } from "./decimal-questions.ts";
import { asked, OPERATORS, question, twoOperands, type Question, type Topic } from "./questions.ts";

/** What a six-year-old learns first. */
function withinTwenty(roll: Dice): Question {
  const whole = roll(2, roll(0, 1) ? 10 : 20);
  const part = roll(1, Math.min(10, whole - 1));
  return roll(0, 1)
    ? question(`${whole - part} + ${part}`, whole)
    : question(`${whole} − ${part}`, whole - part);
}

function missingNumber(roll: Dice): Question {
  const { text, value } = twoOperands(roll, pick(roll, OPERATORS));
  const [a = "", operator = "", b = ""] = text.split(" ");
  return roll(0, 1)
    ? question(`? ${operator} ${b} = ${value}`, Number(a))
    : question(`${a} ${operator} ? = ${value}`, Number(b));
}

function negatives(roll: Dice): Question {
  const [a, b, factor, other] = [roll(1, 15), roll(1, 15), roll(2, 9), roll(2, 9)];
  return pick(roll, [
    question(`${a} − ${a + b}`, -b),
    question(`−${a} + ${b}`, b - a),
    question(`−${a} − ${b}`, -a - b),
    question(`${a} + (−${b})`, a - b),
    question(`${a} − (−${b})`, a + b),
    question(`−${factor} × ${other}`, -factor * other),
    question(`−${factor} × (−${other})`, factor * other),
    question(`−${factor * other} ÷ ${other}`, -factor),
  ]);
}

function squaresAndRoots(roll: Dice): Question {
  const root = roll(1, 15);
  return roll(0, 1) ? question(`${root}²`, root * root) : question(`√${root * root}`, root);
}

/** Mostly those in which working from left to right goes wrong. */
function precedence(roll: Dice): Question {
  const [term, a, b] = [roll(1, 20), roll(2, 9), roll(2, 9)];
  return pick(roll, [
    question(`${term} + ${a} × ${b}`, term + a * b),
    question(`${term + a * b} − ${a} × ${b}`, term),
    question(`${term} + ${a * b} ÷ ${b}`, term + a),
    question(`${term + a} − ${a * b} ÷ ${b}`, term),
    question(`${a} × ${b} + ${term}`, a * b + term),
  ]);
}

/** A proper fraction in lowest terms. */
function fraction(roll: Dice, bottoms: readonly number[]): readonly [top: number, bottom: number] {
  const bottom = pick(roll, bottoms);
  for (;;) {
    const top = roll(1, bottom - 1);
    if (exact(BigInt(top), BigInt(bottom)).top === BigInt(top)) return [top, bottom];
  }
}

function fractionsOf(roll: Dice): Question {
  const [top, bottom] = fraction(roll, [2, 3, 4, 5, 6, 8, 10]);
  const share = roll(2, 12);
  return question(`${top}/${bottom} of ${share * bottom}`, share * top);
}

function percentages(roll: Dice): Question {
  const percent = pick(roll, [1, 5, 10, 10, 15, 20, 25, 25, 30, 40, 50, 50, 75]);
  const amount = Number(exact(BigInt(percent), 100n).bottom) * roll(2, 12) * (percent === 50 ? 3 : 1);
  return question(`${percent}% of ${amount}`, (percent * amount) / 100);
}

function decimals(roll: Dice): Question {
  const [a, b, small, factor] = [
    notRound(roll, 0, 5),
    notRound(roll, 0, 2),
    notRound(roll, 0, 0),
    roll(2, 9),
  ];
  return pick(roll, [
    decimal(`${showParts(a)} + ${showParts(b)}`, a + b),
    decimal(`${showParts(a + b)} − ${showParts(b)}`, a),
    decimal(`${showParts(small)} × ${factor}`, small * factor),
    decimal(`${showParts(small * factor)} ÷ ${factor}`, small),
    decimal(`${showParts(a, 100)} × 10`, a),
    decimal(`${showParts(a)} ÷ 10`, a, 100),
  ]);
}

/** The bottoms are equal, or one divides the other, or both are small. */
const BOTTOMS = [
  [3, 3],
  [4, 4],
  [5, 5],
  [7, 7],
  [8, 8],
  [9, 9],
  [2, 4],
  [2, 6],
  [3, 6],
  [2, 8],
  [4, 8],
  [3, 9],
  [5, 10],
  [2, 3],
  [3, 4],
] as const;

function addingFractions(roll: Dice): Question {
  for (;;) {
    const [first, second] = pick(roll, BOTTOMS);
    const [[a, b], [c, d]] = [fraction(roll, [first]), fraction(roll, [second])];
    // Up to one whole, so that no answer is a mixed number.
    if (a * d + c * b <= b * d) return question(`${a}/${b} + ${c}/${d}`, a * d + c * b, b * d);
  }
}

function solveForX(roll: Dice): Question {
  const [x, factor, term] = [roll(1, 16), roll(2, 6), roll(1, 12)];
  const less = Math.min(term, factor * x - 1);
  const text = pick(roll, [
    `${factor}x + ${term} = ${factor * x + term}`,
    `${factor}x + ${term} = ${factor * x + term}`,
    `${factor}x − ${less} = ${factor * x - less}`,
    `${factor}x = ${factor * x}`,
    `x + ${term} = ${x + term}`,
  ]);
  return question(text, x);
}

/** Those that Classic does not have. */
export const FURTHER_TOPICS: Readonly<Record<string, Topic>> = {
  "within-twenty": withinTwenty,
  mixed: (roll) => asked(twoOperands(roll, pick(roll, OPERATORS))),
  "missing-number": missingNumber,
  negatives,
  "squares-roots": squaresAndRoots,
  precedence,
  "fractions-of": fractionsOf,
  percentages,
  decimals,
  "adding-fractions": addingFractions,
  "solve-for-x": solveForX,
};
