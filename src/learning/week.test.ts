import { expect, test } from "vitest";
import { PATHS } from "../games/paths.ts";
import { absorb, newLearner } from "./learner.ts";
import { weekFrom } from "./week.ts";

const SUNDAY = 20_000;
const played = (step, stars) => ({ step, kind: "played", stars, isStruggle: false });

test("what is hard stays so in a new week, latest first, until it is passed", () => {
  const learner = newLearner();
  const play = (time, steps, attempts = []) => absorb(learner, { time, duration: 0, attempts, steps });
  const hard = () => {
    const { hardSteps, hardFacts } = weekFrom(learner, PATHS, SUNDAY + 1, SUNDAY + 1.4);
    return [...hardSteps, ...hardFacts].map(({ id }) => id);
  };
  play(SUNDAY - 9, [played("carry", 0)]);
  play(SUNDAY, [played("times-7", 0)], [{ question: "7 × 8", right: false }]);
  expect(hard()).toEqual(["times-7", "carry", "7 × 8"]);
  play(SUNDAY + 1.3, [played("times-7", 2)]);
  expect(hard()).toEqual(["carry", "7 × 8"]);
});
