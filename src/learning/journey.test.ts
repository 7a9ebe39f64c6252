import { expect, test } from "vitest";
import { stepsOf } from "../core/path.ts";
import { numbersPath } from "../games/mathmagician/numbers-path.ts";
import { journeyOn } from "./journey.ts";
import { absorb, newLearner } from "./learner.ts";
import { habitsAmong } from "./slips.ts";

const STEPS = stepsOf(numbersPath);
const DAY = 20_000.4;
const placed = (step) => ({ step, kind: "placed" });
const pass = (step) => ({ step, kind: "played", stars: 2, isStruggle: false });
const fail = (step, isStruggle = false) => ({ step, kind: "played", stars: 0, isStruggle });

/** A number among the results is a wait of so many days. */
function after(results, attempts = []) {
  const learner = newLearner();
  let time = DAY;
  absorb(learner, { time, duration: 0, attempts });
  for (const result of results) {
    time += typeof result === "number" ? result : 0.001;
    if (result.step) absorb(learner, { time, duration: 0, attempts: [], steps: [result] });
  }
  return journeyOn(numbersPath, learner, time);
}

test.each([
  ["placement", [placed("carry")], "new carry"],
  ["a pass", [placed("carry"), pass("carry")], "new exchange"],
  ["a near miss", [placed("carry"), fail("carry")], "again carry"],
  ["two near misses", [placed("carry"), fail("carry"), fail("carry")], "back two-digits"],
  ["a struggle", [placed("carry"), fail("carry", true)], "back two-digits"],
  ["the step before", [placed("carry"), fail("carry", true), pass("two-digits")], "again carry"],
  ["a struggle on the first step", [fail("count-5", true)], "again count-5"],
  ["a jump ahead", [pass("count-5"), pass("times-3")], "new times-4"],
  ["an early step, for fun", [placed("carry"), pass("carry"), pass("count-5")], "new exchange"],
  ["a look at a step far ahead", [placed("carry"), fail("roots"), pass("carry")], "new exchange"],
  ["a struggle far ahead", [placed("carry"), fail("roots", true)], "back carry"],
  ["a new placement", [fail("roots"), placed("add-5")], "new add-5"],
  ["two days", [placed("carry"), pass("carry"), 2], "new exchange"],
  ["three days", [placed("carry"), pass("carry"), 3], "review carry"],
  ["a review", [placed("carry"), pass("carry"), pass("exchange"), 3, pass("carry")], "new hundreds"],
  [
    "a review and a new step",
    [placed("carry"), pass("carry"), pass("exchange"), 3, pass("carry"), pass("hundreds")],
    "review exchange",
  ],
  ["eight days since a review", [placed("carry"), pass("carry"), 3, pass("carry"), 8], "new exchange"],
  ["nine", [placed("carry"), pass("carry"), 3, pass("carry"), 9], "review carry"],
  ["the whole path", STEPS.map(({ id }) => pass(id)), "review count-5"],
])("after %s", (_, results, expected) => {
  const { why, step } = after(results).next;
  expect(`${why} ${step.id}`).toBe(expected);
});

test("facts and levels from other play count, with what they build on, and win no stars", () => {
  const step = (id) => STEPS.find((one) => one.id === id);
  const attempts = step("times-3").facts.map((question) => ({ question, right: true }));
  const journey = after([{ step: "roots", kind: "shown" }], attempts);
  const standings = ["times-3", "times-2", "count-5", "squares", "times-7"].map((id) =>
    journey.standingOf(step(id)),
  );
  expect(standings).toEqual(["known", "known", "known", "known", "new"]);
  expect(journey.starsOf(step("times-3"))).toBe(0);
  const shaky = after(
    [],
    attempts.map((one, at) => ({ ...one, right: at % 4 > 0 })),
  );
  expect(shaky.standingOf(step("times-3"))).toBe("new");
});

test("a slip is a habit from the third time", () => {
  expect(
    habitsAmong(["oneOut", "lostCarry", "oneOut", "lostCarry", "lostCarry", "new", "new", "new"]),
  ).toEqual([["lostCarry", 3]]);
});

test("whichever step a child tries and fails, Continue is soon at the first that they do not know", () => {
  for (const level of [6, 19, 40, 70])
    for (const { id } of STEPS.slice(level + 1)) {
      const results = [placed(STEPS[level - 1].id), pass(STEPS[level - 1].id), fail(id, true)];
      expect(after(results).next.step).toBe(STEPS[level]);
    }
});

test("a miss in a paper holds until the step is shown, or the player is placed beyond it", () => {
  const missed = { step: "carry", kind: "tested", isMissed: true };
  const standing = (...results) => after(results).standingOf(STEPS.find(({ id }) => id === "carry"));
  expect(standing(placed("times-7"), missed)).toBe("tried");
  expect(standing(missed, placed("times-7"))).toBe("known");
  expect(standing(missed, { step: "carry", kind: "shown" })).toBe("known");
});
