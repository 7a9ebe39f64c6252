import { message } from "../../core/message.ts";
import { pick, type Dice } from "../../core/random.ts";
import { decimal, notRound, showParts } from "../decimal-questions.ts";
import { fromListed } from "../listed.ts";
import { question, type Question, type Topic } from "../questions.ts";
import type { NumberWorld } from "./step.ts";

function asDecimal(roll: Dice): Question {
  const [top, bottom] = roll(0, 1) ? [roll(1, 9), 10] : [notRound(roll, 0, 9), 100];
  return fromListed({
    text: `${top}/${bottom} as a decimal`,
    answer: showParts(top, bottom),
    form: "decimal",
  });
}

function percentages(percents: readonly number[]): Topic {
  return (roll) => {
    const [percent, amount] = [pick(roll, percents), 20 * roll(1, 10)];
    return question(`${percent}% of ${amount}`, (percent * amount) / 100);
  };
}

export const DECIMALS: NumberWorld = {
  id: "desert",
  // For translators: The name of a world on the map.
  title: message("Decimal Desert"),
  topic: message("Decimals and percentages"),
  steps: [
    {
      id: "tenths",
      title: message("Tenths and hundredths"),
      example: "7/10 as a decimal",
      sign: "0.7",
      buildsOn: ["unit-fractions", "tens-ones"],
      year: 4,
      standard: "4.NF.C.6",
      ask: asDecimal,
    },
    {
      id: "add-decimals",
      title: message("Add decimals"),
      example: "2.6 + 1.7",
      buildsOn: ["tenths", "carry"],
      year: 5,
      standard: "5.NBT.B.7",
      shownBy: "decimals",
      ask(roll) {
        const [a, b] = [notRound(roll, 2, 6), notRound(roll, 1, 2)];
        return decimal(`${showParts(a)} + ${showParts(b)}`, a + b);
      },
    },
    {
      id: "subtract-decimals",
      title: message("Subtract decimals"),
      example: "5.3 − 1.6",
      buildsOn: ["add-decimals", "exchange"],
      year: 5,
      standard: "5.NBT.B.7",
      shownBy: "decimals",
      ask(roll) {
        const [a, b] = [notRound(roll, 4, 9), notRound(roll, 1, 3)];
        return decimal(`${showParts(a)} − ${showParts(b)}`, a - b);
      },
    },
    {
      id: "move-digits",
      // For translators: Multiplying and dividing by them.
      title: message("Decimals and 10 or 100"),
      example: "3.4 × 100",
      buildsOn: ["tenths", "times-10-100"],
      year: 5,
      standard: "5.NBT.A.2",
      ask(roll) {
        const [a, by] = [notRound(roll, 1, 9), pick(roll, [10, 100])];
        return roll(0, 1) ? decimal(`${showParts(a)} × ${by}`, a * by) : decimal(`${a} ÷ ${by}`, a, by);
      },
    },
    {
      id: "times-decimals",
      title: message("Multiply decimals"),
      example: "0.7 × 6",
      buildsOn: ["move-digits", "times-7"],
      year: 6,
      standard: "5.NBT.B.7",
      shownBy: "decimals",
      ask(roll) {
        const [a, b] = [roll(2, 9), roll(3, 9)];
        return decimal(`${showParts(a)} × ${b}`, a * b);
      },
    },
    {
      id: "easy-percent",
      title: message("50%, 25% and 10%"),
      example: "25% of 80",
      buildsOn: ["unit-fractions", "move-digits"],
      year: 5,
      standard: "6.RP.A.3",
      shownBy: "percentages",
      ask: percentages([50, 25, 10]),
    },
    {
      id: "more-percent",
      title: message("Other percentages"),
      example: "30% of 80",
      buildsOn: ["easy-percent", "fractions-of"],
      year: 6,
      standard: "6.RP.A.3",
      shownBy: "percentages",
      ask: percentages([5, 15, 20, 30, 40, 60, 75]),
    },
  ],
};
