import { expect, test } from "vitest";
import { inEnglish } from "../core/message.ts";
import { usualTitleFrom } from "./usual-title.ts";

const GUARDIAN = { game: "mathmagician", mode: "guardian" };

test.each(["MathMagician: Guardian", "Sums within 10", "Count to 5"])("%s can be translated", (title) => {
  const found = usualTitleFrom(title, GUARDIAN);
  expect([typeof found, inEnglish(found)]).toEqual(["object", title]);
});

test.each(["Test paper", "Flippy Bit: Test paper"])("so can a paper's, %s", (title) => {
  expect(typeof usualTitleFrom(title, { game: "flippy-bit", mode: "paper" })).toBe("object");
});

test("a teacher's own title stays as it is", () => {
  expect(usualTitleFrom("Friday", GUARDIAN)).toBe("Friday");
});
