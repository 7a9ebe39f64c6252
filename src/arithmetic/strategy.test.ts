import { expect, test } from "vitest";
import { evaluate } from "../../tests/support/evaluate.ts";
import { FACTS } from "../learning/facts.ts";
import { strategyFor } from "./strategy.ts";

test.each([
  ["6 + 7", "A near double: 6 + 6 = 12, and 1 more."],
  ["5 + 8", "Make ten: 8 + 2 = 10, and 3 more."],
  ["13 − 5", "Think of adding: 8 + 5 = 13."],
  ["7 × 8", "5 × 8 = 40, and 2 × 8 = 16."],
  ["6 × 9", "10 × 6 = 60, less one 6."],
  ["56 ÷ 7", "Think of the table: 8 × 7 = 56."],
  ["25% of 80", undefined],
  ["17 × 3", undefined],
])("%s is explained by %s", (question, words) => {
  expect(strategyFor(question)?.words).toBe(words);
});

test("every fact has a strategy whose sums are true, and a picture that counts to it", () => {
  for (const { id, kind, answer } of FACTS.filter(({ kind }) => kind !== "nibble")) {
    const { words, picture } = strategyFor(id);
    expect(evaluate(id)).toBe(answer);
    for (const [, sum, value] of words.matchAll(/(\d+ [+×] \d+) = (\d+)/g))
      expect(evaluate(sum), words).toBe(Number(value));
    expect((picture.first + picture.more) * (kind === "multiply" ? picture.columns : 1), id).toBe(answer);
  }
});
