import { pick, type Dice } from "../core/random.ts";
import { writeAnswer, type Answer } from "./answers/answer.ts";
import { equal, exact } from "./numbers/exact.ts";

export interface Question {
  /** As school writes it: `(2 + 3) × 4`. */
  readonly text: string;
  readonly answer: Answer;
  /** How to write a plain number, where that is not as a fraction in lowest terms: `0.75`. */
  readonly written?: string;
}

export type Topic = (roll: Dice) => Question;

export function question(text: string, top: number, bottom = 1): Question {
  return { text, answer: exact(BigInt(top), BigInt(bottom)) };
}

export function showAnswer({ answer, written }: Question): string {
  return written ?? writeAnswer(answer);
}

/** A question whose answer is not among those taken, if the topic has one. */
export function fresh(topic: Topic, roll: Dice, taken: readonly Answer[], mostDraws = 100): Question {
  for (let draws = 1; ; draws++) {
    const drawn = topic(roll);
    const isTaken = taken.some((answer) => !answer.kind && !drawn.answer.kind && equal(answer, drawn.answer));
    if (draws === mostDraws || !isTaken) return drawn;
  }
}

export const OPERATORS = ["+", "−", "×", "÷"] as const;
export type Operator = (typeof OPERATORS)[number];

interface Working {
  readonly text: string;
  readonly value: number;
}

const LARGEST_TERM = 30;
const FACTORS = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const LARGEST_STEP = 200;

/** Differences and quotients are built backwards, so that they are never negative and always exact. */
export function twoOperands(roll: Dice, operator: Operator): Working {
  const draw = (): number => (isAdditive(operator) ? roll(1, LARGEST_TERM) : pick(roll, FACTORS));
  const [a, b] = [draw(), draw()];
  switch (operator) {
    case "+":
      return { text: `${a} + ${b}`, value: a + b };
    case "−":
      return { text: `${Math.max(a, b)} − ${Math.min(a, b)}`, value: Math.abs(a - b) };
    case "×":
      return { text: `${a} × ${b}`, value: a * b };
    case "÷":
      return { text: `${a * b} ÷ ${b}`, value: a };
  }
}

function isAdditive(operator: Operator): boolean {
  return operator === "+" || operator === "−";
}

function apply(left: number, operator: Operator, right: number): number {
  return { "+": left + right, "−": left - right, "×": left * right, "÷": left / right }[operator];
}

/** Worked left to right, with brackets wherever school precedence would go the other way. */
function threeOperands(roll: Dice): Working {
  const [first, second] = [pick(roll, OPERATORS), pick(roll, OPERATORS)];
  for (;;) {
    const left = twoOperands(roll, first);
    const right = isAdditive(second) ? roll(1, LARGEST_TERM) : pick(roll, FACTORS);
    const value = apply(left.value, second, right);
    // A first step of nought would make the second one trivial.
    if (left.value === 0 || !Number.isInteger(value) || value < 0 || value > LARGEST_STEP) continue;
    const opening = isAdditive(first) && !isAdditive(second) ? `(${left.text})` : left.text;
    return { text: `${opening} ${second} ${right}`, value };
  }
}

export function asked({ text, value }: Working): Question {
  return question(text, value);
}

export const CLASSIC_TOPICS = {
  "add-subtract": (roll) => asked(twoOperands(roll, pick(roll, ["+", "−"]))),
  "multiply-divide": (roll) => asked(twoOperands(roll, pick(roll, ["×", "÷"]))),
  "two-steps": (roll) => asked(threeOperands(roll)),
} satisfies Record<string, Topic>;
