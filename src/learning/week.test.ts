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
import { packedEvidenceOf, unpacked } from "../api/evidence.ts";
import { guardianId } from "../core/guardian.ts";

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
  expect(days[6]).toMatchObject({ duration: 220_000, uncounted: 220_000 });
  expect(missedSteps).toMatchObject([{ id: "hex-to-bits" }]);
  expect(learner.earnings.latest.wasHard).toBe(true);
  const passed = playAs({ thinking: 5000, errors: 0 }, "#/flippy-bit?mode=path&step=hex-to-bits", 1);
  expect(weekAfter(passed.replay).missedSteps).toEqual([]);
});

/** A timed paper of ten, whose first two questions get 20 seconds and a wrong answer each. */
function paperLeftFor(wait) {
  const { settings } = readSetup(flippyBit, new URLSearchParams("mode=paper&topics=moon&clock=on")).value;
  const player = new Player(flippyBit.rules, settings);
  for (let count = 0; count < 2; count++)
    player.wait(20_000).play({ kind: "flip", bit: 0 }, { kind: "submit" });
  const ticket = { id: "paper", startedAt: "2027-01-11T10:00:00.000Z", mode: "paper" };
  const replay = toReplay(flippyBit.rules, player.wait(wait).run, ticket);
  const learner = newLearner();
  foldRun(learner, PATHS, flippyBit, replay, SUNDAY + 0.5);
  return { player, replay, week: weekFrom(learner, PATHS, SUNDAY - 6, SUNDAY + 0.6) };
}

test("a paper that was left half done took time, and had no wrong answers", () => {
  const { week } = paperLeftFor(1000);
  expect(week.days[6]).toMatchObject({ duration: 40_000, uncounted: 0 });
  expect(week.missedSteps).toEqual([]);
});

test("when a paper's time runs out, neither the wait nor the questions that were not reached are reported", () => {
  const { player, replay } = paperLeftFor(600_000);
  const { steps, activeTime } = unpacked(packedEvidenceOf(replay, ""));
  const stepsAmong = (items) => [...new Set(items.map(({ step }) => step))];
  const { items } = player.state.quiz;
  expect(stepsAmong(steps)).toEqual(stepsAmong(items.slice(0, 2)));
  expect(stepsAmong(steps)).not.toEqual(stepsAmong(items));
  expect(activeTime).toBe(40_000);
});

test("a guardian that was beaten stays so after a lost rematch", () => {
  const learner = newLearner();
  const [world] = PATHS[0].worlds;
  const hardAfter = (stars) => {
    const steps = [{ step: guardianId(world), kind: "played", stars, isStruggle: false }];
    absorb(learner, { time: SUNDAY, duration: 0, attempts: [], steps });
    return weekFrom(learner, PATHS, SUNDAY - 6, SUNDAY).hardWorlds;
  };
  expect([0, 1, 0].map(hardAfter)).toEqual([[world], [], []]);
});
