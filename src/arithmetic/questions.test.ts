import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate } from "../../tests/support/evaluate.ts";
import { seeds } from "../../tests/support/player.ts";
import { dice } from "../core/random.ts";
import { exact } from "./numbers/exact.ts";
import { CLASSIC_TOPICS } from "./questions.ts";

const many = (topic) =>
  Array.from({ length: 4000 }, (_, index) => CLASSIC_TOPICS[topic](dice(1, topic, index)).text);
const range = (least, most) => new Set(Array.from({ length: most - least + 1 }, (_, step) => least + step));

test.each(Object.keys(CLASSIC_TOPICS))(
  "%s: the answer equals an independent evaluation of the text",
  (topic) => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const { text, answer } = CLASSIC_TOPICS[topic](dice(seed, "question", 0));
        expect(answer).toEqual(exact(BigInt(evaluate(text))));
      }),
      { numRuns: 3000 },
    );
  },
);

test("sums and differences use 1 to 30 and are never negative", () => {
  const texts = many("add-subtract");
  expect(texts.filter((text) => !/^\d+ [+−] \d+$/.test(text) || evaluate(text) < 0)).toEqual([]);
  expect(new Set(texts.flatMap((text) => text.match(/\d+/g).map(Number)))).toEqual(range(1, 30));
});

test("products and exact quotients use the factors 2 to 10", () => {
  const factors = many("multiply-divide").flatMap((text) => {
    const [, left, sign, right] = /^(\d+) ([×÷]) (\d+)$/.exec(text);
    return [sign === "×" ? Number(left) : left / right, Number(right)];
  });
  expect(new Set(factors)).toEqual(range(2, 10));
});

test("two steps work left to right in whole numbers from 0 to 200, with brackets just where they matter", () => {
  const pairs = new Set();
  for (const text of many("two-steps")) {
    const [, opening, first, second, last] = /^\(?(\d+ (.) \d+)\)? (.) (\d+)$/.exec(text);
    const steps = [evaluate(opening), evaluate(`(${opening}) ${second} ${last}`)];
    expect(
      steps.every((step) => Number.isInteger(step) && step >= 0 && step <= 200),
      text,
    ).toBe(true);
    expect(evaluate(text)).toBe(steps[1]);
    expect(text.includes("("), text).toBe(evaluate(`${opening} ${second} ${last}`) !== steps[1]);
    pairs.add(first + second);
  }
  expect(pairs.size).toBe(16);
});
