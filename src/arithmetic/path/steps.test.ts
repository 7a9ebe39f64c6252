import { describe, expect, test } from "vitest";
import { answerTo } from "../../../tests/support/evaluate.ts";
import { pathAnswerTo } from "../../../tests/support/path-questions.ts";
import { dice } from "../../core/random.ts";
import { factAsked } from "../../learning/facts.ts";
import { judge } from "../answers/judge.ts";
import { explainText } from "../explaining/explain.ts";
import { CLASSIC_TOPICS, showAnswer } from "../questions.ts";
import { FURTHER_TOPICS } from "../topics.ts";
import { NUMBER_STEPS, NUMBER_WORLDS } from "./worlds.ts";

const ids = NUMBER_STEPS.map(({ id }) => id);
const largest = (text) =>
  Math.max(...(text.replace(/●+/g, ({ length }) => length).match(/\d+/g) ?? []).map(Number));

function carries(text, sign) {
  const [, a, b] = new RegExp(`^(\\d\\d+)p? [${sign}] (\\d\\d+)`).exec(text)?.map(Number) ?? [];
  return sign === "+" ? (a % 10) + (b % 10) > 9 : a % 10 < b % 10;
}

function needsTable(text, known) {
  const [, a, sign, b] = /^(\d+) ([×÷]) (\d+)$/.exec(text) ?? [];
  return (
    sign !== undefined && !(sign === "×" ? [a, b] : [b]).some((factor) => known.includes(Number(factor)))
  );
}

const TABLES = [2, 10, 5, 3, 4, 8, 6, 9, 7, 11, 12];

/** The step that first teaches something, and how to tell from a question and its answer that it is needed. */
const FIRST_TAUGHT = [
  ["count-10", (text) => largest(text) > 5],
  ["add-dots", (text) => text.includes("+")],
  ["subtract-5", (text) => text.includes("−")],
  ["teens", (text) => largest(text) > 10],
  ["tens-ones", (text) => largest(text) > 20],
  ["carry", (text) => carries(text, "+")],
  ["exchange", (text) => carries(text, "−")],
  ["hundreds", (text) => largest(text) > 99],
  ["times-2", (text) => text.includes("×")],
  ["divide-2-5-10", (text) => text.includes("÷")],
  ...TABLES.slice(1).map((table, at) => [
    `times-${table}`,
    (text) => needsTable(text, TABLES.slice(0, at + 1)),
  ]),
  ["times-10-100", (text) => largest(text) > 144 && /[×÷]/.test(text)],
  ["remainders", (text) => text.includes(" r ")],
  ["pence", (text) => /\dp|£/.test(text)],
  ["unit-fractions", (text) => text.includes("/")],
  ["tenths", (text) => /^[^£]*\d\.\d/.test(text)],
  ["easy-percent", (text) => text.includes("%")],
  ["below-zero", (text) => /−\d/.test(text)],
  ["squares", (text) => /[²√]/.test(text)],
  ["order", (text) => /[+−] \d+ [×÷]|\) ×/.test(text)],
  ["equations", (text) => /\dx|\bx\b/.test(text)],
];

test("there are enough steps, each with its own name", () => {
  expect([NUMBER_WORLDS.length, new Set(ids).size]).toEqual([11, 77]);
  expect(ids).toEqual(expect.arrayContaining(FIRST_TAUGHT.map(([id]) => id)));
});

describe.each(NUMBER_STEPS.map((step, place) => ({ ...step, place })))("$id", (step) => {
  const drawn = Array.from({ length: 3000 }, (_, seed) => step.ask(dice(seed, "step", 0)));
  const questions = [...new Map(drawn.map((one) => [one.text, one])).values()];

  test("each answer is what its text works out to, and needs nothing that comes later", () => {
    const later = FIRST_TAUGHT.filter(([id]) => ids.indexOf(id) > step.place);
    const wrong = questions.filter(
      ({ text, answer }) => judge(answer, pathAnswerTo(text) ?? answerTo(text)) !== "right",
    );
    const early = questions.filter((one) =>
      later.some(([, needs]) => needs(one.text) || needs(`${one.text} is ${showAnswer(one)}`)),
    );
    expect([...wrong, ...early].map(({ text }) => text)).toEqual([]);
    expect(questions.length).toBeGreaterThanOrEqual(5);
  });

  test("it builds on earlier steps, and has an example, a year and a standard", () => {
    expect(ids.slice(0, step.place)).toEqual(expect.arrayContaining(step.buildsOn));
    expect(step.buildsOn.length > 0).toBe(step.place > 0);
    expect(explainText(step.example).picture).toBeDefined();
    expect(`${step.year} ${step.standard}`).toMatch(/^([1-6]|KS3) [K1-8]\.[A-Z]+\.[A-D]\.\d$/);
    expect((step.facts ?? []).filter((fact) => !factAsked(fact))).toEqual([]);
    expect([undefined, ...Object.keys({ ...CLASSIC_TOPICS, ...FURTHER_TOPICS })]).toContain(step.shownBy);
  });
});
