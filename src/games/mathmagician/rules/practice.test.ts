import { describe, expect, test } from "vitest";
import { answerTo } from "../../../../tests/support/evaluate.ts";
import { Player } from "../../../../tests/support/player.ts";
import { mathMagician } from "../game.ts";
import { unsolved } from "./field.ts";

const { rules, modes } = mathMagician;
const start = (mode, changes) => new Player(rules, { ...modes[mode].preset, ...changes });
const shown = (player) => unsolved(player.state).map(({ question }) => question.text);
const type = (player, text) => player.play({ kind: "type", text });
const enter = (player, text) => type(player, text).play({ kind: "submit" });
const solve = (player, place = 0) => enter(player, answerTo(shown(player)[place]));
const attempts = (player) => modes.practice.evidence(player.run, rules).attempts;

describe("Practice", () => {
  test("30 right answers, one question at a time, end it", () => {
    const player = start("practice");
    for (let done = 0; done < 30; done++) solve(player.wait(500));
    expect(player.wait(600)).toMatchObject({ over: true, score: 30 });
  });

  test.each([
    ["a wrong answer", (player) => enter(player, "1")],
    ["asking to be shown", (player) => player.play({ kind: "pass" })],
    ["the clock", (player) => type(player, "1").wait(15_000)],
  ])("after %s the question waits for its answer, scores nothing, and comes back", (_, miss) => {
    const player = start("practice");
    const [question] = shown(player);
    enter(miss(player.wait(10)).wait(3_600_000), "999");
    expect([shown(player), rules.result(player.state)]).toEqual([
      [question],
      { score: 0, right: 0, wrong: 1 },
    ]);
    expect(solve(player).score).toBe(0);
    expect(shown(solve(solve(solve(player))))).toEqual([question]);
    expect(attempts(player).map(({ right }) => right)).toEqual([false, true, true, true]);
  });

  test("with the clock off nothing is missed, and a right answer at the time-out counts", () => {
    expect(solve(start("practice", { untimed: true }).wait(3_600_000)).score).toBe(1);
    const player = start("practice");
    expect(type(player, answerTo(shown(player)[0])).wait(15_000).score).toBe(1);
  });
});

describe("what a run shows", () => {
  test("time runs from when a question came into focus to the first key", () => {
    const player = solve(start("practice").wait(700));
    const [question] = shown(player);
    solve(type(player.wait(1200), "9").wait(5000));
    expect(attempts(player)[1]).toEqual({ question, right: true, time: 1200, picked: false });
  });

  test("among several boxes, a solved one is untimed and picked, and a wrong answer or a landing is nobody's", () => {
    const player = start("classic").wait(5000);
    const [, second] = shown(player);
    enter(solve(player, 1), "999").wait(40_000);
    expect(attempts(player)).toEqual([{ question: second, right: true, time: undefined, picked: true }]);
    const [cameLater] = shown(player);
    expect(attempts(solve(player))).toMatchObject([{}, { question: cameLater, right: true }]);
    expect(modes.practice.evidence(player.run, rules).missed.length).toBeGreaterThan(3);
  });

  test("in a list, a wrong answer among several boxes goes to the one that is next solved or lands", () => {
    const player = start("list").until((state) => unsolved(state).length > 1);
    const [first, second] = shown(player);
    solve(enter(player, "999"), 1).until((state) => unsolved(state).length > 1);
    enter(player, "999").until(({ missed }) => missed.length);
    expect(attempts(player)).toMatchObject([
      { question: second, right: false },
      { question: first, right: false },
    ]);
  });

  test("the right answer to a box that has just gone with its level is not blamed on the next", () => {
    const player = start("classic");
    player.wait(player.state.levelEndsAt - 100);
    const late = answerTo(shown(player).at(-1));
    player.until((state) => state.level === 1 && unsolved(state).length === 1);
    expect(enter(player, late).heard("mistake")).toHaveLength(1);
    const { attempts: shownSince, mistakes } = modes.classic.evidence(solve(player).run, rules);
    expect([shownSince, mistakes]).toMatchObject([[{ right: true }], undefined]);
  });

  test("a box that is alone on the field is timed, and owns a wrong answer", () => {
    const player = solve(enter(solve(start("classic").wait(900)), "999"));
    expect(attempts(player)).toMatchObject([{ right: true, time: 900 }, { right: false }]);
  });

  test("a miss is known by its first wrong answer, and not by a badly copied correction", () => {
    const shownBy = (mode) => {
      const player = start(mode).until(({ boxes }) => boxes.length);
      return modes[mode].evidence(enter(enter(player, "998"), "999").run, rules);
    };
    for (const mode of ["practice", "path", "guardian", "live"])
      expect(shownBy(mode).mistakes, mode).toEqual([[expect.any(String), "998"]]);
    expect(shownBy("live").wrongAnswers).toMatchObject([{ typed: "998" }]);
  });

  test("one question that gets the same wrong answer three times is one mistake", () => {
    const player = start("sprint");
    for (let time = 0; time < 3; time++) enter(player, "9");
    expect(player.state.wrong).toBe(3);
    expect(modes.sprint.evidence(player.run, rules).mistakes).toHaveLength(1);
  });

  test("a question that comes back and is missed again is a mistake each time", () => {
    const player = start("practice");
    const [again] = shown(player);
    let misses = 0;
    while (!player.until((state) => state.phase === "ended" || unsolved(state).length).over) {
      if (shown(player)[0] === again && misses++ < 2) enter(player, "999");
      solve(player);
    }
    expect(modes.practice.evidence(player.run, rules).mistakes).toHaveLength(2);
  });

  test("a list's question in words is no fact, whatever it looks like", () => {
    expect(
      attempts(
        enter(start("list", { list: { title: "", questions: [{ text: "C", answer: "100" }] } }), "100"),
      ),
    ).toEqual([]);
  });

  test("in Sprint an answer found by trying was wrong", () => {
    const player = start("sprint");
    solve(type(player, "9999"));
    expect(attempts(player)).toMatchObject([{ right: false }]);
  });

  test("a player who walks away from a check has not got the rest wrong", () => {
    expect(attempts(solve(start("check").wait(10_000)).wait(300_000)).map(({ right }) => right)).toEqual([
      false,
      true,
    ]);
  });
});
