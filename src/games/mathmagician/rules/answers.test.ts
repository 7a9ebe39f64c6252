import { expect, test } from "vitest";
import { EVERY_LINE } from "../../../../tests/support/every-answer.ts";
import { fromListed } from "../../../arithmetic/listed.ts";
import { cardOf, onCard } from "../../../arithmetic/cards.ts";
import { questionsOf } from "../../../arithmetic/question-list.ts";
import { showAnswer } from "../../../arithmetic/questions.ts";
import { readQuestion } from "../../../arithmetic/reading/question.ts";
import { asListed } from "../../../core/question-list.ts";
import { advance, makeMove, startRun } from "../../../core/run.ts";
import { list, LIST } from "../modes/list.ts";
import { practice } from "../modes/practice.ts";
import { unsolved } from "./field.ts";
import { rules } from "./rules.ts";

const listOf = (lines) => ({
  title: "",
  questions: lines.split("\n").map((line) => asListed(readQuestion(line).value)),
});

function playing(settings) {
  let run = advance(rules, startRun(rules, settings, 1), 0).run;
  const move = (one) => (run = makeMove(rules, run, [run.duration, one]).run);
  return {
    get run() {
      return run;
    },
    wait: (time) => (run = advance(rules, run, run.duration + time).run),
    answer(text) {
      move({ kind: "type", text });
      return move({ kind: "submit" }).state;
    },
  };
}

test("a right value in the wrong form is no mistake, and costs no points", () => {
  const game = playing({ ...LIST, list: listOf("Simplify 6/8") });
  expect(game.answer("6/8")).toMatchObject({
    wrong: 0,
    score: 0,
    verdict: { hint: { judgement: "other-form" } },
  });
  expect(game.answer("3/4")).toMatchObject({ wrong: 0, score: 10 });
});

test("a choice has one try, and then comes back for half the points", () => {
  const game = playing({ ...LIST, list: listOf("Which is prime? [4 | 6 | 7] = 7") });
  expect(game.answer("B)")).toMatchObject({ wrong: 1, missed: [{ typed: "6" }] });
  expect(game.answer("C)").score).toBe(0);
  game.wait(3000);
  expect(game.answer("C)").score).toBe(5);
  expect(list.evidence(game.run, rules).wrongAnswers).toEqual([{ question: "Which is prime?", typed: "6" }]);
});

test("only numbers fall together", () => {
  const game = playing({ ...LIST, list: listOf(EVERY_LINE) });
  let most = 0;
  while (game.run.state.phase === "playing") {
    const kinds = unsolved(game.run.state).map(
      ({ question: { answer } }) => answer.form ?? answer.kind ?? "quantity",
    );
    if (kinds.length > 1) expect(new Set(kinds)).toEqual(new Set(["quantity"]));
    most = Math.max(most, kinds.length);
    game.wait(5000);
  }
  expect(most).toBeGreaterThan(1);
});

test("every kind of answer that got away can be practised", () => {
  const { questions } = listOf(EVERY_LINE);
  const game = playing({ ...LIST, list: { title: "", questions } });
  game.wait(6 * 3_600_000 - 1);
  const { missed } = list.evidence(game.run, rules);
  expect(missed.map((card) => fromListed(onCard(card)))).toEqual(
    expect.arrayContaining(questions.map(fromListed)),
  );
  for (const question of questions) {
    const deck = { ...practice.preset.deck, ladder: [cardOf(question)] };
    expect(playing({ ...practice.preset, deck }).answer(showAnswer(fromListed(question))).solved).toBe(1);
  }
});

test("choices are mixed only where the right one always stands first", () => {
  const lines = (choices) =>
    Array.from("abcdefgh", (name) => `Pick ${name} now [${choices}] = right`).join("\n");
  const places = (choices) =>
    new Set(questionsOf(listOf(lines(choices))).map(({ answer }) => answer.choices.indexOf("right")));
  expect(places("right | left | up").size).toBeGreaterThan(1);
  expect(places("left | right | up")).toEqual(new Set([1]));
  expect(places("right | left | none of these")).toEqual(new Set([0]));
});
