import { expect, test } from "vitest";
import { Player } from "../../tests/support/player.ts";
import { playAs } from "../../tests/support/simulated-child.ts";
import { toReplay } from "../core/record.ts";
import { readSetup } from "../core/setup.ts";
import { flippyBit } from "../games/flippy-bit/game.ts";
import { PATHS } from "../games/paths.ts";
import { foldRun } from "./folding.ts";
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

test("a paper that went badly counts as play, and its steps are hard until they are passed", () => {
  const learner = newLearner();
  const weekAfter = (replay) => {
    foldRun(learner, PATHS, flippyBit, { ...replay, today: { day: SUNDAY } }, SUNDAY + 0.5);
    return weekFrom(learner, PATHS, SUNDAY - 6, SUNDAY + 0.6);
  };
  const { settings } = readSetup(flippyBit, new URLSearchParams("mode=paper&topics=hex-to-bits")).value;
  const player = new Player(flippyBit.rules, settings);
  while (!player.over) player.wait(20_000).play({ kind: "flip", bit: 0 }, { kind: "submit" });
  const ticket = { id: "paper", startedAt: "2027-01-11T10:00:00.000Z", mode: "paper" };

  const { days, missedSteps } = weekAfter(toReplay(flippyBit.rules, player.run, ticket));
  expect(days[6]).toMatchObject({ duration: 220_000, played: 0 });
  expect(missedSteps).toMatchObject([{ id: "hex-to-bits" }]);
  expect(learner.earnings.latest.wasHard).toBe(true);
  const passed = playAs({ thinking: 5000, errors: 0 }, "#/flippy-bit?mode=path&step=hex-to-bits", 1);
  expect(weekAfter(passed.replay).missedSteps).toEqual([]);
});
