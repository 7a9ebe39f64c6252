import { describe, expect, test } from "vitest";
import { CHILDREN, GUESSER, playAs } from "../../tests/support/simulated-child.ts";
import { playWeeks } from "../../tests/support/simulated-weeks.ts";
import { upTo } from "../core/nth.ts";
import { PATHS } from "../games/paths.ts";
import { noEarnings, sparksEarned } from "./earnings.ts";
import { foldRun } from "./folding.ts";
import { weeklyStreak } from "./goal.ts";
import { newLearner } from "./learner.ts";
import { weekFrom } from "./week.ts";

const STEP = "#/mathmagician?mode=path&step=";
/** 11 January 2027, a Monday. */
const DAY = 20_829;

describe("eight simulated weeks", () => {
  const children = Object.entries(CHILDREN).map(([name, child]) => [name, playWeeks(child, 8)]);
  const earned = children.map(([, { learner }]) => sparksEarned(learner.earnings));

  test.each(children)(
    "bring a %s child something new in the first game, and twice in every week",
    (_, { news }) => {
      expect(news[0].game).toBe(0);
      const weekly = upTo(8).map((week) => news.filter(({ day }) => Math.floor(day / 7) === week).length);
      expect(Math.min(...weekly)).toBeGreaterThanOrEqual(2);
    },
  );

  // docs/architecture.md quotes the exact figures here and below.
  test("pay the three within a fifth of each other", () => {
    expect(earned).toEqual([3467, 3383, 3320]);
    expect(Math.min(...earned)).toBeGreaterThan(0.8 * Math.max(...earned));
  });

  const grinder = { thinking: 3000, errors: 0 };
  const onePlusOne = {
    list: { title: "Easy", questions: [{ text: "1 + 1", answer: "2" }] },
  };
  test.each([
    ["a guesser on the path", GUESSER, undefined, 41],
    ["a guesser between two choices", GUESSER, `${STEP}more-numbers`, 603],
    ["a guesser at Simon", GUESSER, "#/simon?mode=path"],
    ["a grinder of 1 + 1", { ...grinder, settings: onePlusOne }, "#/mathmagician?mode=list", 161],
    [
      "a slow grinder of 1 + 1",
      { thinking: 25_000, errors: 0, settings: onePlusOne },
      "#/mathmagician?mode=list",
    ],
    ["a grinder of two lessons", CHILDREN.middling, [`${STEP}count-5&help=on`, `${STEP}count-10&help=on`]],
    ["a grinder of a Bits guardian", CHILDREN.middling, "#/flippy-bit?mode=guardian"],
    ["an idler on the first step", { thinking: 60_000, errors: 0 }, `${STEP}count-5&slow=10`],
    ["a grinder of the first guardian", grinder, "#/mathmagician?mode=guardian"],
  ])("pay %s under a fifth as much", (_, child, address, quoted) => {
    const { learner } = playWeeks(child, 8, { address });
    expect(sparksEarned(learner.earnings)).toBeLessThan(Math.min(...earned) / 5);
    if (quoted) expect(sparksEarned(learner.earnings)).toBe(quoted);
  });
});

describe("a day", () => {
  /** Each is a new step, played for about ten times `thinking`. */
  function after(...games) {
    const learner = newLearner();
    games.forEach(({ thinking = 6000, goal = 5, day = DAY, time = DAY + 0.5 }, at) => {
      const step = PATHS[0].worlds.flatMap(({ steps }) => steps)[at + 6];
      const { game, replay } = playAs({ thinking, errors: 0 }, STEP + step.id, at);
      foldRun(learner, PATHS, game, { ...replay, today: { day, goal } }, time);
    });
    return learner.earnings;
  }

  test("stops paying two minutes after its goal", () => {
    const earnings = after(...Array(15).fill({}));
    expect(earnings.days[DAY].played).toBeGreaterThan(12 * 60_000);
    expect([sparksEarned(earnings), earnings.latest.sparks]).toEqual([70, 0]);
  });

  test("keeps its met goal and its sparks when the goal is changed, up or down", () => {
    expect(after(...Array(6).fill({}), { goal: 15 }).days[DAY].isGoalMet).toBe(true);
    const long = Array(10).fill({ goal: 15 });
    expect(sparksEarned(after(...long, { goal: 5 }))).toBe(sparksEarned(after(...long)));
  });

  test("is the one that the run recorded, in whatever time zone it is read", () => {
    expect(Object.keys(after({ time: DAY - 0.2 }).days)).toEqual([String(DAY)]);
  });

  test("is not filled by walking away", () => {
    expect(after({ thinking: 300_000 }).days[DAY].played).toBeLessThanOrEqual(2 * 30_000);
  });
});

test("a slow child who plays a table once a week is paid each time, and wins its certificate in the third", () => {
  const learner = newLearner();
  const paid = upTo(6).map((week) => {
    const { game, replay } = playAs(
      { thinking: 8000, errors: 0 },
      "#/mathmagician?mode=list&tables=7&slow=3",
      week,
    );
    foldRun(learner, PATHS, game, replay, DAY + 7 * week + 0.5);
    return learner.earnings.latest.sparks;
  });
  expect(Math.min(...paid)).toBeGreaterThan(10);
  expect(learner.earnings.feats["table-7"]).toBe(DAY + 14);
  expect([1, 2, 3].map((week) => weekFrom(learner, PATHS, DAY + 7 * week, DAY).facts.length)).toEqual([
    0, 12, 0,
  ]);
});

test("a guardian with hand-made settings gives no sparks and no room", () => {
  const learner = newLearner();
  const { game, replay } = playAs(
    { thinking: 5000, errors: 0, settings: { lives: 9 } },
    "#/simon?mode=guardian",
    1,
  );
  foldRun(learner, PATHS, game, replay, DAY);
  expect([replay.result.score, sparksEarned(learner.earnings), learner.steps]).toEqual([4, 0, {}]);
});

test.each([
  ["counts a week of any three days", [0, 2, 6], 6, 1],
  ["does not count two", [0, 2], 6, 0],
  ["is not ended by a week that has only begun", [0, 1, 2, 7, 8, 9], 20, 2],
  ["is ended by a whole week off", [0, 1, 2], 14, 0],
])("the streak %s", (_, met, today, weeks) => {
  const days = Object.fromEntries(met.map((day) => [DAY + day, { isGoalMet: true }]));
  expect(weeklyStreak({ ...noEarnings(), days }, DAY + today)).toBe(weeks);
});
