import { message } from "../../core/message.ts";
import { pick, type Dice } from "../../core/random.ts";
import { notRound } from "../decimal-questions.ts";
import { question, type Question } from "../questions.ts";
import { shared, times, type NumberWorld } from "./step.ts";

function rounded(number: number, to: number): Question {
  return question(`Round ${number} to the nearest ${to}`, to * Math.floor((number + to / 2) / to));
}

function withRemainder(roll: Dice): Question {
  const [divisor, quotient] = [roll(3, 9), roll(2, 9)];
  const remainder = roll(1, divisor - 1);
  return {
    text: `${quotient * divisor + remainder} ÷ ${divisor} = ? r ?`,
    answer: { kind: "remainder", quotient, remainder },
  };
}

export const LARGER_NUMBERS: NumberWorld = {
  id: "harbour",
  // For translators: The name of a world on the map.
  title: message("Giant’s Harbour"),
  topic: message("Bigger products, remainders and rounding"),
  steps: [
    {
      id: "times-10-100",
      title: message("Multiply by 10 and 100"),
      example: "34 × 10",
      buildsOn: ["times-10", "tens-ones"],
      year: 5,
      standard: "5.NBT.A.2",
      ask: (roll) => times(notRound(roll, 2, 9), pick(roll, [10, 100])),
    },
    {
      id: "times-tens",
      title: message("Multiply tens"),
      example: "40 × 6",
      buildsOn: ["times-10-100", "times-6"],
      year: 4,
      standard: "3.NBT.A.3",
      ask: (roll) => times(10 * roll(2, 9), roll(3, 9)),
    },
    {
      id: "times-2-digits",
      // For translators: Such as 23 × 4.
      title: message("Two digits times one"),
      example: "23 × 4",
      buildsOn: ["times-tens", "carry"],
      year: 4,
      standard: "4.NBT.B.5",
      ask: (roll) => times(notRound(roll, 2, 5), roll(3, 8)),
    },
    {
      id: "divide-larger",
      // For translators: Divisions beyond the times tables, such as 84 ÷ 6.
      title: message("Divide past the tables"),
      example: "84 ÷ 6",
      buildsOn: ["divide-6-7-9", "times-2-digits"],
      year: 4,
      standard: "4.NBT.B.6",
      ask: (roll) => shared(roll(13, 19), roll(3, 7)),
    },
    {
      id: "remainders",
      title: message("Remainders"),
      example: "17 ÷ 5 = ? r ?",
      sign: "17 ÷ 5",
      buildsOn: ["divide-6-7-9"],
      year: 5,
      standard: "4.NBT.B.6",
      ask: withRemainder,
    },
    {
      id: "round-10",
      title: message("Round to the nearest 10"),
      example: "Round 47 to the nearest 10",
      sign: "47 ≈ 50",
      buildsOn: ["compare-100"],
      year: 4,
      standard: "3.NBT.A.1",
      ask: (roll) => rounded(notRound(roll, 1, 19), 10),
    },
    {
      id: "round-100",
      title: message("Round to the nearest 100"),
      example: "Round 326 to the nearest 100",
      sign: "326 ≈ 300",
      buildsOn: ["round-10", "hundreds"],
      year: 4,
      standard: "3.NBT.A.1",
      ask: (roll) => rounded(notRound(roll, 10, 94), 100),
    },
    {
      id: "times-teens",
      // For translators: Such as 23 × 14.
      title: message("Two digits times two"),
      example: "23 × 14",
      buildsOn: ["times-2-digits"],
      year: 5,
      standard: "4.NBT.B.5",
      ask: (roll) => times(notRound(roll, 2, 3), roll(12, 15)),
    },
  ],
};
