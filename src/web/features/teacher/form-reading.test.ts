import fc from "fast-check";
import { expect, test } from "vitest";
import { readGoal } from "../../widgets/class/goal.ts";
import { splitRoster } from "./newcomers.ts";
import { inEnglish } from "../../../core/message.ts";

test.each([
  ["", 50, undefined],
  ["40", 50, 40],
  [" 80 % ", 50, 40],
  ["８０％", 25, 20],
  ["90%", 25, 23],
  ["900", undefined, 900],
])("the score to reach %j, out of %s, is %s", (typed, highest, goal) => {
  expect(readGoal(typed, highest)).toEqual({ ok: true, value: goal });
});

test.each([
  ["80", 50, "the highest score to reach is 50. For a percentage, type 80%."],
  ["80%", undefined, "no highest score"],
  ["101%", 50, "more than 100%"],
  ["0", 50, "from 1 up"],
  ["4/5", 50, "whole number"],
])("the score to reach %j, out of %s, is refused", (typed, highest, cause) => {
  expect(inEnglish(readGoal(typed, highest).problem)).toContain(cause);
});

test("a score to reach that is accepted can be reached", () => {
  fc.assert(
    fc.property(
      fc.nat(300),
      fc.constantFrom("", "%"),
      fc.integer({ min: 1, max: 250 }),
      (number, sign, highest) => {
        const goal = readGoal(`${number}${sign}`, highest);
        fc.pre(goal.ok);
        expect(goal.value).toBeGreaterThanOrEqual(1);
        expect(goal.value).toBeLessThanOrEqual(highest);
      },
    ),
  );
});

test("a roster pasted again adds only its newcomers, a second namesake among them", () => {
  const people = (...names) => names.map((name) => ({ name }));
  expect(
    splitRoster(people("zoë quill", "Zoë Quill", "Zoe Quill", "Ben"), people("Ben", "Zoë Quill")),
  ).toEqual({
    newcomers: ["Zoë Quill", "Zoe Quill"],
    alreadyHere: ["Zoë Quill", "Ben"],
  });
});
