import { pick, type Dice } from "../core/random.ts";
import { exact, type Exact } from "./exact.ts";

export interface Question {
  /** As school writes it: `(2 + 3) × 4`. */
  readonly text: string;
  readonly answer: Exact;
}

const OPERATORS = ["+", "−", "×", "÷"] as const;
type Operator = (typeof OPERATORS)[number];

interface Working {
  readonly text: string;
  readonly value: number;
}

const LARGEST_TERM = 30;
const FACTORS = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const LARGEST_STEP = 200;

/** Differences and quotients are built backwards, so that they are never negative and always exact. */
function twoOperands(roll: Dice, operator: Operator): Working {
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

const SOURCES = {
  "add-subtract": (roll: Dice): Working => twoOperands(roll, pick(roll, ["+", "−"])),
  "multiply-divide": (roll: Dice): Working => twoOperands(roll, pick(roll, ["×", "÷"])),
  "two-steps": threeOperands,
};

export type Topic = keyof typeof SOURCES;
export const TOPICS = Object.keys(SOURCES) as readonly Topic[];

export function drawQuestion(topic: Topic, roll: Dice): Question {
  const { text, value } = SOURCES[topic](roll);
  return { text, answer: exact(BigInt(value)) };
}
