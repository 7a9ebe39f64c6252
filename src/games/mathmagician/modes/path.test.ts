import { describe, expect, test } from "vitest";
import { placings } from "../../../../bench/learner/placing.ts";
import { Player } from "../../../../tests/support/player.ts";
import { NUMBER_STEPS } from "../../../arithmetic/path/worlds.ts";
import { showAnswer } from "../../../arithmetic/questions.ts";
import { NO_EVIDENCE } from "../../../core/attempt.ts";
import { readSetup } from "../../../core/setup.ts";
import { slipsIn } from "../../../learning/slips.ts";
import { mathMagician } from "../game.ts";
import { dealt } from "../rules/deals.ts";
import { unsolved } from "../rules/field.ts";
import { resolve } from "../rules/settings.ts";

const { rules, modes } = mathMagician;
const settingsOf = (query) => readSetup(mathMagician, new URLSearchParams(query)).value.settings;

/** `wrongly` gives the wrong answer to the nth question, if it gets one. It ends the game after `most`. */
function played(query, { wrongly = () => undefined, thinking = 1000, most = Infinity } = {}) {
  const player = new Player(rules, settingsOf(query), 7).wait(thinking);
  for (let turn = 0; !player.over && turn < most; turn++) {
    const [{ question }] = unsolved(player.state);
    for (const text of [wrongly(turn, question), showAnswer(question)].filter(Boolean))
      player.play({ kind: "type", text }, { kind: "submit" });
    player.wait(thinking);
  }
  player.play({ kind: "end" });
  const mode = modes[new URLSearchParams(query).get("mode")];
  return {
    state: player.state,
    evidence: mode.evidence(player.run, rules),
    isWhole: mode.isPlayedOut(player.run, rules),
  };
}

describe("a step", () => {
  test("gives three stars to a child who is always right, however slowly", () => {
    const { state, evidence, isWhole } = played("mode=path&step=add-10", { thinking: 400_000 });
    expect([state.score, state.missed, isWhole]).toEqual([100, [], true]);
    expect(evidence.steps).toEqual([{ step: "add-10", kind: "played", stars: 3, isStruggle: false }]);
  });

  test.each([
    [1, 2, false],
    [2, 1, false],
    [3, 0, false],
    [5, 0, true],
  ])("with %i misses gives %i stars", (misses, stars, isStruggle) => {
    // The first four are all new, and then those that were missed come back.
    const seen = new Set();
    const wrongly = (_, { text }) => (!seen.has(text) && seen.add(text).size <= misses ? "999" : undefined);
    const { state, evidence, isWhole } = played("mode=path&step=carry", { wrongly });
    expect(evidence.steps).toMatchObject([{ stars, isStruggle }]);
    // A struggle ends the game at once.
    expect([state.solved === 10, isWhole]).toEqual([!isStruggle, stars > 0]);
  });

  test("that is left while it goes well counts for nothing, and one that is left with no star to win is a fail", () => {
    expect(played("mode=path&step=carry", { most: 8 }).evidence.steps).toBeUndefined();
    expect(played("mode=path&step=carry", { most: 3, wrongly: () => "999" }).evidence.steps).toMatchObject([
      { stars: 0, isStruggle: false },
    ]);
  });

  test("with help shows nothing of what is known", () => {
    const { state, evidence, isWhole } = played("mode=path&help=on&step=add-10");
    expect([state.solved, evidence, isWhole]).toEqual([3, { ...NO_EVIDENCE, tried: "add-10" }, true]);
  });

  test("reports its slips", () => {
    const wrongly = (turn, question) => (turn < 3 ? String(Number(showAnswer(question)) - 10) : undefined);
    expect(slipsIn(played("mode=path&step=carry", { wrongly }).evidence)).toEqual(Array(3).fill("lostCarry"));
  });

  test("never asks the same twice running", () => {
    for (const { id } of NUMBER_STEPS) {
      const texts = dealt(resolve(settingsOf(`mode=path&step=${id}`)), 1, 0).map(({ text }) => text);
      expect(texts.filter((text, at) => text === texts[at - 1])).toEqual([]);
    }
  });
});

describe("placement", () => {
  test("puts simulated learners who slip near their step, in at most 15 questions", () => {
    const [within, tooHigh, , most] = Object.values(placings(5, [0])["0% lucky"]);
    expect(within).toBeGreaterThanOrEqual(90);
    expect(tooHigh).toBeLessThan(1);
    expect(most).toBeLessThanOrEqual(15);
  });

  test("asks a child who cannot count only to count, and stops soon", () => {
    const player = new Player(rules, modes.placement.preset, 1).wait(1000);
    while (!player.over) player.play({ kind: "pass" }).wait(100_000);
    expect(player.state.missed.map(({ text }) => text).join("")).toMatch(/^●+$/);
    expect(player.state.missed.length).toBeLessThanOrEqual(5);
    expect(modes.placement.evidence(player.run, rules)).toEqual({
      attempts: [],
      missed: [],
      steps: [{ step: "count-5", kind: "placed" }],
    });
  });

  test("that is stopped places nobody", () => {
    const { evidence, isWhole } = played("mode=placement", { most: 3 });
    expect([evidence, isWhole]).toEqual([NO_EVIDENCE, false]);
  });
});

test("a level of Quest that was cleared shows the steps that it covers", () => {
  const { evidence } = played("mode=quest&level=5", { most: 20, thinking: 100 });
  expect(evidence.steps.map(({ step }) => step)).toEqual(["add-negatives", "times-negatives"]);
});
