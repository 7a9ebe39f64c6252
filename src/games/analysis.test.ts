import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyAnswerTo } from "../../tests/support/bit-questions.ts";
import { botReplay } from "../../tests/support/bots.ts";
import { Player, seeds } from "../../tests/support/player.ts";
import { NUMBER_STEPS } from "../arithmetic/path/worlds.ts";
import { showAnswer } from "../arithmetic/questions.ts";
import { timeOf } from "../core/analysis.ts";
import { toReplay } from "../core/record.ts";
import { readSetup } from "../core/setup.ts";
import { analysisOf } from "./analysis.ts";
import { gameNamed, GAMES } from "./list.ts";
import { arithmeticEvidence } from "./mathmagician/modes/evidence.ts";
import { wrongAnswers } from "./mathmagician/modes/wrong-answers.ts";
import { unsolved } from "./mathmagician/rules/field.ts";
import { probeIn } from "./mathmagician/rules/placement.ts";

function begin(name, query, seed = 1) {
  const game = gameNamed(name);
  const { mode, settings } = readSetup(game, new URLSearchParams(query)).value;
  const player = new Player(game.rules, settings, seed);
  const analysis = () => analysisOf(toReplay(game.rules, player.run, { id: "a", startedAt: "", mode }));
  return Object.assign(player, { analysis });
}

/** A key every 100 ms, the first of them at once. */
function keyIn(player, moves) {
  moves.forEach((move, at) => player.wait(at === 0 ? 0 : 100).play(move));
}

const flipsFor = (value) =>
  [0, 1, 2, 3, 4, 5, 6, 7].filter((bit) => value & (128 >> bit)).map((bit) => ({ kind: "flip", bit }));
const typed = (text) => [{ kind: "type", text: anyAnswerTo(text) }, { kind: "submit" }];
const openBox = ({ boxes }) => boxes.find(({ done }) => !done);
const itemOf = ({ quiz }) => quiz.items[quiz.place];

/** Each waits for the next question, and gives it with the moves that answer it. */
const SCRIPTS = {
  "flippy-bit?": (player) => {
    const [{ text, value }] = player.until(({ targets }) => targets[0]).state.targets;
    return [text, flipsFor(value)];
  },
  "flippy-bit?mode=path&step=read-byte": (player) => {
    const { text } = itemOf(player.until(({ phase }) => phase.kind === "playing").state).question;
    return [text, typed(text)];
  },
  ...Object.fromEntries(
    ["", "mode=path&step=times-7", "mode=list"].map((query) => [
      `mathmagician?${query}`,
      (player) => {
        const { text } = openBox(player.until(openBox).state).question;
        return [text, typed(text)];
      },
    ]),
  ),
};

test.each(Object.keys(SCRIPTS))(
  "in %s, the slow questions are exactly those that were dwelt on",
  (address) => {
    fc.assert(
      fc.property(
        seeds,
        fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7, 8], { maxLength: 2 }),
        (seed, dwelt) => {
          const player = begin(...address.split("?"), seed);
          const delays = Array.from({ length: 9 }, (_, at) =>
            dwelt.includes(at) ? 4000 - 900 * dwelt.indexOf(at) : 300 + 20 * at,
          );
          const asked = delays.map((delay) => {
            const [text, moves] = SCRIPTS[address](player);
            keyIn(player.wait(delay), moves);
            return text;
          });
          const { slow, turns, advice } = player.analysis();
          expect(slow.map(({ question }) => question)).toEqual(dwelt.map((at) => asked[at]));
          expect(turns.map(({ thinking }) => thinking)).toEqual(delays);
          if (dwelt.length > 0) expect(advice).toMatchObject({ kind: "slow", turns: slow });
        },
      ),
      { numRuns: 15 },
    );
  },
);

describe("in Flippy Bit", () => {
  const next = (player) => player.until(({ targets }) => targets[0]).state.targets[0];

  test("a flip that is undone is two wasted ones, and a pause between flips is thinking", () => {
    const player = begin("flippy-bit", "");
    const { value } = next(player);
    const [stray] = flipsFor(~value & 255);
    player
      .wait(1000)
      .play(stray)
      .wait(2600)
      .play(stray)
      .play(...flipsFor(value));
    expect(player.analysis()).toMatchObject({ thinking: 3000, typing: 600, wastedFlips: 2 });
  });

  test("waiting for the line is not counted", () => {
    const player = begin("flippy-bit", "check=line");
    const { value } = next(player);
    player
      .wait(700)
      .play(...flipsFor(value))
      .until(({ score }) => score === 1);
    expect(player.analysis().turns).toMatchObject([{ thinking: 700, typing: 0, isRight: true }]);
  });

  test("a paper adds up its visits to a question, and has no analysis until it is marked", () => {
    const player = begin("flippy-bit", "mode=paper&topics=hosts&length=5").wait(5000);
    const moves = typed(itemOf(player.state).question.text);
    player
      .play({ kind: "turn", to: 1 })
      .wait(9000)
      .play({ kind: "turn", to: 0 })
      .wait(3000)
      .play(...moves);
    expect(player.analysis().turns).toEqual([]);
    const { turns, advice } = player
      .play({ kind: "turn", to: 5 })
      .wait(1000)
      .play({ kind: "submit" })
      .analysis();
    expect(turns.map(timeOf)).toEqual([5000, 9000, 0, 0, 0]);
    expect(advice).toMatchObject({ kind: "misses", turns: turns.slice(1) });
  });
});

test("wrong answers with which a run ends are a miss", () => {
  const player = begin("mathmagician", "");
  const { text } = openBox(player.until(openBox).state).question;
  player.wait(500).play({ kind: "type", text: "999" }, { kind: "submit" }, { kind: "end" });
  expect(player.analysis().advice).toMatchObject({
    kind: "misses",
    turns: [{ question: text, thinking: 500 }],
  });
});

describe("in MathMagician", () => {
  const enter = (player, text) => player.play({ kind: "type", text }, { kind: "submit" });

  test.each(["mode=path&step=carry", "mode=practice", "mode=guardian", "mode=live"])(
    "%s has one turn for a miss, with its first wrong answer, however badly it is put right",
    (query) => {
      const player = enter(enter(begin("mathmagician", query).until(openBox), "998"), "999");
      expect(player.play({ kind: "end" }).analysis().turns).toMatchObject([{ wrongAnswer: "998" }]);
    },
  );

  test("a box that got a wrong answer and then landed is one miss", () => {
    const player = enter(begin("mathmagician", "mode=quest"), "999").until(({ phase }) => phase === "ended");
    expect(player.analysis().turns).toHaveLength(player.state.missed.length);
  });

  test.each(["mode=list", ""])(
    "in %j a wrong answer lands with its box, and is not blamed on the next",
    (query) => {
      const player = begin("mathmagician", query).until(openBox);
      const { id } = openBox(player.state);
      enter(player, "999").until((state) => openBox(state) && openBox(state).id !== id);
      enter(player, showAnswer(openBox(player.state).question));
      expect(player.analysis().turns).toMatchObject([
        { isRight: false, wrongAnswer: "999" },
        { isRight: true, wrongAnswer: undefined },
      ]);
    },
  );

  test("a wrong answer that its level outlasts is not blamed on a sum of the next", () => {
    const player = begin("mathmagician", "").wait(59_500);
    const stuckOn = openBox(player.state).question.text;
    enter(player, "999").until((state) => state.level === 1 && openBox(state));
    enter(player, showAnswer(openBox(player.state).question));
    expect(player.analysis().turns).toMatchObject([
      { question: stuckOn, isRight: false, wrongAnswer: "999" },
      { isRight: true },
    ]);
  });

  test("a wrong answer is not forgotten when a sum that came after it is solved first", () => {
    const player = begin("mathmagician", "mode=list").until((state) => unsolved(state).length === 2);
    const [first, , third] = unsolved(
      enter(player, "999").until((state) => unsolved(state).length === 3).state,
    );
    for (const { question } of [third, first]) enter(player.wait(300), showAnswer(question));
    const { rules } = gameNamed("mathmagician");
    expect(wrongAnswers(player.run, rules)).toEqual([{ question: first.question.text, typed: "999" }]);
    expect(arithmeticEvidence(player.run, rules).attempts).toMatchObject([
      { question: third.question.text, right: true },
      { question: first.question.text, right: false },
    ]);
  });

  test("an answer that a landed box is showing is blamed on no other, however often it is given", () => {
    const player = begin("mathmagician", "mode=list").until(({ missed }) => missed.length > 0);
    const late = showAnswer(player.state.missed[0]);
    enter(enter(player, late), late);
    enter(player, showAnswer(openBox(player.state).question));
    // The landing, and both late answers.
    expect(player.state.wrong).toBe(3);
    expect(player.analysis().turns.filter(({ wrongAnswer }) => wrongAnswer)).toEqual([]);
  });

  test("the analysis and a teacher's report blame the same questions, and none of those counts as known", () => {
    const { rules } = gameNamed("mathmagician");
    const turn = fc.tuple(fc.nat(9000), fc.option(fc.nat(2), { freq: 3 }));
    fc.assert(
      fc.property(fc.constantFrom("classic", "list"), fc.array(turn, { maxLength: 30 }), (mode, turns) => {
        const player = begin("mathmagician", `mode=${mode}`);
        for (const [time, place] of turns) {
          const box = unsolved(player.wait(time).state)[place];
          if (!player.over) enter(player, box ? showAnswer(box.question) : "999");
        }
        const blamed = player.analysis().turns.filter(({ wrongAnswer }) => wrongAnswer);
        const reported = wrongAnswers(player.run, rules);
        const questionsIn = (all) => new Set(all.map(({ question }) => question));
        expect(questionsIn(blamed)).toEqual(questionsIn(reported));
        const { attempts } = arithmeticEvidence(player.run, rules);
        const right = player.analysis().turns.filter(({ isRight }) => isRight);
        const known = attempts.filter((attempt) => attempt.right);
        expect([...questionsIn(right)]).toEqual(expect.arrayContaining([...questionsIn(known)]));
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("each question of a placement leads to its own step", () => {
    const player = begin("mathmagician", "mode=placement");
    const steps = [];
    while (!player.over) {
      steps.push(NUMBER_STEPS[probeIn(player.state)].id);
      enter(player, showAnswer(openBox(player.state).question)).wait(5000);
    }
    expect(player.analysis().turns.map(({ step }) => step)).toEqual(steps);
  });
});

test.each([
  ["mathmagician", "mode=check"],
  ["mathmagician", "mode=placement"],
  ["flippy-bit", "mode=placement"],
])("%s?%s tells no marks through its analysis before it is over", (game, query) => {
  const player = begin(game, query)
    .wait(4000)
    .play({ kind: "type", text: "999" }, { kind: "submit" }, { kind: "pass" });
  expect(player.run.moves.length).toBeGreaterThan(0);
  expect(player.analysis().turns).toEqual([]);
});

test("a Memory step that was won without a mistake leads to the next", () => {
  const player = begin("simon", "mode=path&step=series-3");
  while (player.score < 3)
    player.play(
      ...player
        .until(({ phase }) => phase.kind === "listening")
        .state.series.map((pad) => ({ kind: "press", pad })),
    );
  expect(player.analysis().advice).toMatchObject({ kind: "steady", turns: [{ step: "series-5" }] });
});

test("a slip in a guardian's backwards series leads to a backwards step", () => {
  const player = begin("simon", "mode=guardian&world=playroom");
  const turn = () => player.until(({ phase }) => phase.kind === "listening").state.series;
  player.play(...turn().map((pad) => ({ kind: "press", pad })));
  player.until(({ settings }) => settings.backwards);
  player.play({ kind: "press", pad: turn().at(-1) === "red" ? "blue" : "red" });
  expect(player.analysis().advice.turns).toMatchObject([
    { question: 2, step: expect.stringMatching(/^back/) },
  ]);
});

test("in Simon, a series is slow only for its length, and a mistake leads to a step", () => {
  const player = begin("simon", "");
  const turn = () => player.until(({ phase }) => phase.kind === "listening").state.series;
  for (const pause of [0, 0, 0, 5000, 0, 0, 0, 0])
    turn().forEach((pad, at) => player.wait(at === 2 ? 500 + pause : 500).play({ kind: "press", pad }));
  expect(player.analysis().slow).toMatchObject([{ question: 4 }]);
  player.play({ kind: "press", pad: turn()[0] === "red" ? "blue" : "red" });
  expect(player.analysis().advice).toMatchObject({
    kind: "misses",
    turns: [{ question: 9, step: "series-10" }],
  });
});

test.each(GAMES.flatMap((game) => Object.keys(game.modes).map((mode) => [game.title, mode, game])))(
  "%s %s: no more time is counted than was played, and every question can be practised",
  (_, mode, game) => {
    const replay = botReplay(game, 2, 400, mode);
    const { turns, thinking, typing } = analysisOf(replay);
    expect(turns.length).toBeGreaterThan(0);
    expect(thinking + typing).toBeLessThanOrEqual(replay.duration);
    expect(turns.filter((turn) => turn.thinking < 0 || !(turn.card ?? turn.step))).toEqual([]);
  },
);
