import { expect, test } from "vitest";
import { weakTables } from "../../bench/learner/weak-table.ts";
import { cardInFocus, climbed, needsHelp, startClimb } from "../core/deck.ts";
import { dice } from "../core/random.ts";
import { numbersPath } from "../games/mathmagician/numbers-path.ts";
import { factsKnownOn } from "./journey.ts";
import { absorb, newLearner } from "./learner.ts";
import { planRun } from "./plan.ts";
import { ARITHMETIC } from "./scope.ts";

const DECK = {
  length: 30,
  ladder: Array.from({ length: 40 }, (_, at) => `easy ${at}`),
  start: 0,
  stride: 100,
  planned: ["hard"],
  focus: ["hard"],
};

/** The turns on which the hard card comes, with a star where it has help. */
function turnsOfHard(misses) {
  const turns = [];
  for (let climb = startClimb(DECK); climb;) {
    const isHard = cardInFocus(climb) === "hard";
    if (isHard) turns.push(`${climb.asked.length}${needsHelp(DECK, climb) ? "*" : ""}`);
    climb = climbed(DECK, climb, !isHard || turns.length > misses);
  }
  return turns.join(" ");
}

test("a card in focus comes back at growing gaps, with help while it is being missed", () => {
  expect([0, 1, 99].map(turnsOfHard)).toEqual(["2 14", "2 6* 18", "2 6* 12* 20* 30*"]);
});

test("hard facts take turns in focus, and none is dropped until it holds", () => {
  const hard = ["7 × 8", "6 × 9", "12 × 12", "8 × 9"];
  const learner = newLearner();
  const run = (time, answers) =>
    absorb(learner, {
      time,
      duration: 0,
      attempts: answers.map(([question, right]) => ({ question, right })),
    });
  const focusAt = (time) =>
    planRun(learner, { facts: ARITHMETIC, pinned: [] }, time, dice(1, "plan", 0)).focus;
  for (let day = 1; day < 6; day++)
    run(
      day,
      hard.map((question) => [question, false]),
    );
  expect(focusAt(6)).toEqual(hard.slice(0, 3));
  run(6, [
    ["7 × 8", false],
    ["7 × 8", true],
    ["6 × 9", true],
    ["6 × 9", true],
  ]);
  expect(focusAt(7)).toEqual(["7 × 8", "12 × 12", "8 × 9"]);
});

test("a scripted child who misses one table is asked it, and is still mostly right", () => {
  for (const [table, figures] of Object.entries(weakTables([1, 2, 3, 4, 5, 6, 7, 8]))) {
    const [share, , ratio, right] = Object.values(figures);
    expect([share >= 15, ratio >= 1.5, right >= 65], `${table}: ${JSON.stringify(figures)}`).toEqual([
      true,
      true,
      true,
    ]);
  }
});

test("a first run of Practice starts where the path has placed the player", () => {
  const firstCard = (step) => {
    const learner = newLearner();
    absorb(learner, { time: 1, duration: 0, attempts: [], steps: [{ step, kind: "placed" }] });
    const wishes = { facts: ARITHMETIC, pinned: [], known: factsKnownOn(numbersPath, learner, 1) };
    return cardInFocus(startClimb(planRun(learner, wishes, 1, dice(1, "plan", 0))));
  };
  expect([firstCard("count-5"), firstCard("unit-fractions")]).toEqual([
    expect.stringContaining("+ 1"),
    expect.stringMatching(/[×÷]/),
  ]);
});
