import { pick } from "../../core/random.ts";
import { fromListed } from "../listed.ts";
import { CONVERSIONS, showClock, showPounds } from "../numbers/measures.ts";
import type { Topic } from "../questions.ts";
import type { NumberWorld } from "./step.ts";

function converting(...units: readonly string[]): Topic {
  const conversions = CONVERSIONS.filter(([large]) => units.includes(large));
  return (roll) => {
    const [large, small, size] = pick(roll, conversions);
    const count = roll(2, 9);
    return fromListed({ text: `${count} ${large} = ? ${small}`, answer: String(count * size), unit: small });
  };
}

export const MEASURES: NumberWorld = {
  id: "market",
  title: "Clock Market",
  topic: "Money, time and measures",
  steps: [
    {
      id: "pence",
      title: "Add pence",
      example: "35p + 27p",
      buildsOn: ["carry"],
      year: 2,
      standard: "2.MD.C.8",
      ask(roll) {
        const [a, b] = [5 * roll(3, 11), roll(12, 39)];
        return fromListed({ text: `${a}p + ${b}p`, answer: String(a + b), unit: "p" });
      },
    },
    {
      id: "change",
      title: "Give change",
      example: "£5 − £3.20",
      sign: "£1.80",
      buildsOn: ["pence", "hundreds"],
      year: 4,
      standard: "4.MD.A.2",
      ask(roll) {
        const paid = pick(roll, [5, 10]);
        const price = 100 * roll(1, paid - 2) + 10 * roll(1, 9);
        const answer = showPounds(100 * paid - price).slice(1);
        return fromListed({ text: `£${paid} − ${showPounds(price)}`, answer, unit: "£" });
      },
    },
    {
      id: "hours-minutes",
      title: "Hours, minutes and seconds",
      example: "3 h = ? min",
      sign: "60 min",
      buildsOn: ["times-tens"],
      year: 4,
      standard: "4.MD.A.1",
      ask: converting("h", "min"),
    },
    {
      id: "time-later",
      title: "What time will it be?",
      example: "3:40 + 35 min",
      sign: "3:40",
      buildsOn: ["hours-minutes", "carry"],
      year: 3,
      standard: "3.MD.A.1",
      ask(roll) {
        const [start, minutes] = [60 * roll(1, 10) + 5 * roll(3, 11), 5 * roll(3, 10)];
        return fromListed({
          text: `${showClock(start)} + ${minutes} min`,
          answer: showClock(start + minutes),
          kind: "time",
        });
      },
    },
    {
      id: "lengths",
      title: "Lengths",
      example: "3 m = ? cm",
      sign: "100 cm",
      buildsOn: ["times-10-100"],
      year: 4,
      standard: "4.MD.A.1",
      ask: converting("cm", "m", "km"),
    },
    {
      id: "mass-volume",
      title: "Kilograms and litres",
      example: "4 kg = ? g",
      sign: "1 kg",
      buildsOn: ["lengths"],
      year: 4,
      standard: "4.MD.A.1",
      ask: converting("kg", "l"),
    },
  ],
};
