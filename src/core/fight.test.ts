import fc from "fast-check";
import { expect, test } from "vitest";
import {
  afterAnswer,
  attackIn,
  FIGHT_STYLES,
  isLost,
  isWon,
  MOST_ATTACKS,
  startFight,
  weakestStep,
} from "./fight.ts";
import { HEARTS } from "./guardian.ts";
import { upTo } from "./nth.ts";

const ATTACKS = upTo(MOST_ATTACKS).map((at) => ({ step: `step-${at % 2}`, question: `q${at}` }));
const halves = (question) => [`${question}a`, `${question}b`];

/** `answers` is such as "++-". */
function fought(style, answers) {
  const asked = [];
  let fight = startFight(style, ATTACKS, halves);
  for (const answer of answers) {
    asked.push(attackIn(fight).question);
    fight = afterAnswer(fight, answer === "+");
  }
  return { fight, asked: asked.join(" ") };
}

test("a shield breaks at three right answers in a row, and a miss mends it with new questions", () => {
  expect(fought("shields", "++-++").fight.cleared).toBe(0);
  expect(fought("shields", "++-+++")).toMatchObject({ fight: { cleared: 1 }, asked: "q0 q1 q2 q9 q10 q11" });
});

test("a volley's missed question comes round again", () => {
  expect(fought("volley", "-++++")).toMatchObject({ fight: { cleared: 1 }, asked: "q0 q1 q2 q3 q0" });
});

test("a box is asked after its parts", () => {
  expect(fought("split", "++++")).toMatchObject({ fight: { cleared: 1 }, asked: "q0a q0b q0 q1a" });
});

test.each([
  ["split", "++-+", "q0a q0b q0 q5"],
  ["volley", "+++-+", "q0 q1 q2 q3 q12"],
])("in a %s, a stage's last question gives way to a new one if it is missed", (style, answers, asked) => {
  expect(fought(style, answers)).toMatchObject({ fight: { cleared: 1 }, asked });
});

test("a loss names the step with the most misses", () => {
  const { fight } = fought("volley", "+--+---");
  expect([isLost(fight), attackIn(fight), weakestStep(fight)]).toEqual([true, undefined, "step-1"]);
});

test("every fight has a question until it is either won or lost, and is lost only at the last heart", () => {
  const answers = fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 40, maxLength: 40 });
  fc.assert(
    fc.property(fc.constantFrom(...FIGHT_STYLES), answers, (style, rolls) => {
      let fight = startFight(style, ATTACKS, halves);
      for (const roll of rolls) if (attackIn(fight)) fight = afterAnswer(fight, roll > 0);
      expect(isWon(fight)).toBe(!isLost(fight));
      expect(isWon(fight)).toBe(fight.misses.length < HEARTS);
    }),
  );
});
