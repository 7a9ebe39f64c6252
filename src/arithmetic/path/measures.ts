import { message } from "../../core/message.ts";
import { pick } from "../../core/random.ts";
import { OWN_MONEY } from "../answers/answer.ts";
import { fromListed } from "../listed.ts";
import { exact } from "../numbers/exact.ts";
import { CONVERSIONS, showClock, showPounds } from "../numbers/measures.ts";
import type { Question, Topic } from "../questions.ts";
import type { NumberWorld } from "./step.ts";

function converting(...units: readonly string[]): Topic {
  const conversions = CONVERSIONS.filter(([large]) => units.includes(large));
  return (roll) => {
    const [large, small, size] = pick(roll, conversions);
    const count = roll(2, 9);
    return fromListed({ text: `${count} ${large} = ? ${small}`, answer: String(count * size), unit: small });
  };
}

function money(text: string, pence: number, unit: "£" | "p"): Question {
  const value = exact(BigInt(pence), unit === "£" ? 100n : 1n);
  const written = unit === "£" ? showPounds(pence).slice(1) : String(pence);
  return { text, answer: { kind: "quantity", value, written, unit, [OWN_MONEY]: true } };
}

const OWN_MONEY_SUM = /^(?:[1-5][05]p \+ [1-3]\dp|£(?:5|10) − £[1-8]\.[1-9]0)$/;

/** A practice card does not say who wrote it, so a sum that a money step could ask is taken for the arcade's. */
export function withOwnMoney(asked: Question): Question {
  const { text, answer } = asked;
  if (answer.kind !== "quantity" || !OWN_MONEY_SUM.test(text) || !text.includes(answer.unit ?? "?"))
    return asked;
  return { text, answer: { ...answer, [OWN_MONEY]: true as const } };
}

export const MEASURES: NumberWorld = {
  id: "market",
  // For translators: The name of a world on the map.
  title: message("Clock Market"),
  topic: message("Money, time and measures"),
  steps: [
    {
      id: "pence",
      // For translators: The coins are those of the player’s region, so name no currency: “Add coins”.
      title: message("Add pence"),
      example: "35p + 27p",
      buildsOn: ["carry"],
      year: 2,
      standard: "2.MD.C.8",
      ask(roll) {
        const [a, b] = [5 * roll(3, 11), roll(12, 39)];
        return money(`${a}p + ${b}p`, a + b, "p");
      },
    },
    {
      id: "change",
      // For translators: As in a shop.
      title: message("Give change"),
      example: "£5 − £3.20",
      sign: "£1.80",
      buildsOn: ["pence", "hundreds"],
      year: 4,
      standard: "4.MD.A.2",
      ask(roll) {
        const paid = pick(roll, [5, 10]);
        const price = 100 * roll(1, paid - 2) + 10 * roll(1, 9);
        return money(`£${paid} − ${showPounds(price)}`, 100 * paid - price, "£");
      },
    },
    {
      id: "hours-minutes",
      title: message("Hours, minutes and seconds"),
      example: "3 h = ? min",
      sign: "60 min",
      buildsOn: ["times-tens"],
      year: 4,
      standard: "4.MD.A.1",
      ask: converting("h", "min"),
    },
    {
      id: "time-later",
      title: message("What time will it be?"),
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
      title: message("Lengths"),
      example: "3 m = ? cm",
      sign: "100 cm",
      buildsOn: ["times-10-100"],
      year: 4,
      standard: "4.MD.A.1",
      ask: converting("cm", "m", "km"),
    },
    {
      id: "mass-volume",
      title: message("Kilograms and litres"),
      example: "4 kg = ? g",
      sign: "1 kg",
      buildsOn: ["lengths"],
      year: 4,
      standard: "4.MD.A.1",
      ask: converting("kg", "l"),
    },
  ],
};
