import { expect, test } from "vitest";
import { spoken } from "./speech.ts";

test.each([
  ["(2 + 3) × 4", "2 plus 3, all times 4"],
  ["? + 4 = 10", "what plus 4 equals 10"],
  ["−3 − (−5)", "negative 3 minus negative 5"],
  ["7²", "7 squared"],
  ["2¹⁰ × 10⁻³", "2 to the power of 10 times 10 to the power of negative 3"],
  ["(−3)²", "negative 3, all squared"],
  ["√49", "the square root of 49"],
  ["3/4 of 20", "3 quarters of 20"],
  ["1/2 + 3/2 + 1 1/3 + 5/16", "1 half plus 3 halves plus 1 and 1 third plus 5 over 16"],
  ["25% of 80", "25 percent of 80"],
  ["3x + 2 = 11", "3x plus 2 equals 11"],
  ["2(x + 1) = 8", "2 times open bracket, x plus 1, close bracket equals 8"],
  ["Legs on three spiders?", "Legs on three spiders?"],
])("%s is said as %s", (text, words) => {
  expect(spoken(text)).toBe(words);
});
