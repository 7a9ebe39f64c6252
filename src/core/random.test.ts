import fc from "fast-check";
import { expect, test } from "vitest";
import { seeds } from "../../tests/support/player.ts";
import { dice } from "./random.ts";

const rolls = (roll, count, most = 999) => Array.from({ length: count }, () => roll(0, most));

test("rolls depend on the seed, the stream and the index, and on nothing else", () => {
  const usual = rolls(dice(7, "a", 3), 8);
  expect(rolls(dice(7, "a", 3), 8)).toEqual(usual);
  for (const other of [dice(8, "a", 3), dice(7, "b", 3), dice(7, "a", 4), dice(3, "a", 7)])
    expect(rolls(other, 8)).not.toEqual(usual);
});

test("a roll is a whole number within its bounds", () => {
  fc.assert(
    fc.property(seeds, fc.integer({ min: -500, max: 500 }), fc.nat(500), (seed, least, span) => {
      const rolled = dice(seed, "any", 0)(least, least + span);
      return Number.isInteger(rolled) && rolled >= least && rolled <= least + span;
    }),
  );
});

test.each([
  ["seeds", (n) => dice(n, "pads", 0)],
  ["indices", (n) => dice(0, "pads", n)],
])("neighbouring %s give every pair of faces evenly", (_, diceFor) => {
  const counts = Array(16).fill(0);
  for (let n = 0; n < 32_000; n += 2) counts[4 * diceFor(n)(0, 3) + diceFor(n + 1)(0, 3)]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  // The 0.1% point for 15 degrees of freedom.
  expect(chiSquared).toBeLessThan(37.7);
});
