import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isClose, isTrue, sizeOf } from "../../../tests/support/path-questions.ts";
import { dice } from "../../core/random.ts";
import { judge } from "../answers/judge.ts";
import { fromListed } from "../listed.ts";
import { NUMBER_STEPS } from "../path/worlds.ts";
import { CLASSIC_TOPICS, question, showAnswer } from "../questions.ts";
import { readQuestion } from "../reading/question.ts";
import { FURTHER_TOPICS } from "../topics.ts";
import { explain, explainText } from "./explain.ts";
import { hintFrom } from "./hint.ts";

const sum = (parts) => parts.reduce((all, part) => all + part, 0);

/** The amounts that a picture shows, or undefined if it does not add up. */
function amountsIn(picture) {
  const { first, more, columns, whole, parts, height, widths, stops, fractions } = picture;
  switch (picture.kind) {
    case "frames":
      return first + more >= 0 && first + Math.max(0, more) <= 20
        ? [first, Math.abs(more), first + more]
        : undefined;
    case "array":
      return [columns, first + more, columns * (first + more)];
    case "matched":
      return picture.counts;
    case "blocks":
      return picture.numbers;
    case "grid":
      return [height, sum(widths), height * sum(widths)];
    case "line":
      return [stops[0], stops.at(-1)].map((stop) => (picture.unit === "£" ? stop / 100 : stop));
    case "between":
      return picture.low <= picture.at && picture.at < picture.high
        ? [picture.at, picture.low, picture.high]
        : undefined;
    case "bar":
      return Math.abs(sum(parts) - whole) < 1e-5 && picture.shaded <= parts.length
        ? [whole, ...parts, sum(parts.slice(0, picture.shaded))]
        : undefined;
    case "strips":
      return fractions.every(([top, bottom]) => top <= bottom)
        ? fractions.map(([top, bottom]) => top / bottom)
        : undefined;
    case "places":
      return /^1e|^10*$|^0\.0*1$/.test(String(Number((picture.after / picture.before).toPrecision(9))))
        ? [picture.after]
        : undefined;
    case "balance":
      return [picture.total, Math.abs(picture.extra)];
  }
}

/** What is wrong with a question's explanation, if anything is. */
function faultIn(asked, needsPicture) {
  const explanation = explain(asked);
  if (!explanation) return "none";
  const { lines, picture, answer } = explanation;
  const unknown = /^−?[\d.]+$/.test(answer) ? sizeOf(answer) : NaN;
  const untrue = lines.find(({ maths }) => maths && !isTrue(maths, unknown));
  if (untrue) return `untrue: ${untrue.maths}`;
  if (lines.length < 2 || lines.length > 4) return `${lines.length} lines`;
  const last = lines.at(-1).maths ?? "";
  const givesAnswer =
    asked.answer.kind === "choice"
      ? last.startsWith(`${answer} >`) || last.includes(` ${answer} `)
      : last.endsWith(` ${answer}`);
  if (!givesAnswer || judge(asked.answer, answer) !== "right") return `ends in ${last}`;
  if (!picture) return needsPicture ? "no picture" : undefined;
  if (picture.kind === "balance" && !isClose(picture.unknowns * unknown + picture.extra, picture.total))
    return "unbalanced";
  const said = `${asked.text} ${lines.map(({ maths }) => maths).join(" ")}`
    .match(/\d+[:/]\d+|[\d.]*\d|●+/g)
    .map((text) => sizeOf(text));
  const amounts = amountsIn(picture);
  const isSaid = (amount) => said.some((one) => Math.abs(one - Math.abs(amount)) < 1e-5);
  // A whole and its parts are labelled, and need only add up. Any other picture shows the numbers of the lines.
  const mustBeSaid = { bar: 1, between: 3 }[picture.kind] ?? Infinity;
  return amounts?.slice(0, mustBeSaid).every((amount) => amount === 0 || isSaid(amount))
    ? undefined
    : `picture ${JSON.stringify(picture)}`;
}

function faultsAmong(questions, needsPicture = true) {
  const distinct = new Map(questions.map((one) => [one.text, one]));
  return [...distinct.values()]
    .flatMap((one) => {
      const fault = faultIn(one, needsPicture);
      return fault ? [`${one.text}: ${fault}`] : [];
    })
    .slice(0, 5);
}

const drawn = (topic, count) => Array.from({ length: count }, (_, seed) => topic(dice(seed, "explain", 0)));

describe("every line is true, the last gives the answer, and the picture holds its amounts", () => {
  test.each(NUMBER_STEPS)("step $id", ({ ask }) => {
    expect(faultsAmong(drawn(ask, 2000))).toEqual([]);
  });

  test.each(Object.entries({ ...CLASSIC_TOPICS, ...FURTHER_TOPICS }))("topic %s", (_, topic) => {
    expect(faultsAmong(drawn(topic, 1500))).toEqual([]);
  });

  test("tables to 20, and a sprint's numbers of any size", () => {
    const operand = fc.oneof(...[20, 100, 9999].map((max) => fc.integer({ min: 0, max })));
    const questions = fc
      .sample(fc.tuple(operand, operand), 1200)
      .flatMap(([a, b]) => [
        question(`${a} + ${b}`, a + b),
        question(`${a + b} − ${b}`, a),
        question(`${a} × ${b}`, a * b),
        ...(b > 0 ? [question(`${a * b} ÷ ${b}`, a)] : []),
      ]);
    expect(faultsAmong(questions)).toEqual([]);
  });

  test("a list's sums, of any numbers", () => {
    const whole = fc.integer({ min: 0, max: 120 });
    const number = fc.oneof(
      whole,
      whole.map((size) => `(-${size + 1})`),
      fc.tuple(whole, fc.constantFrom(10, 100)).map(([top, bottom]) => top / bottom),
      fc
        .tuple(fc.constantFrom("", "", "2 "), fc.integer({ min: 1, max: 3 }), fc.integer({ min: 4, max: 12 }))
        .map(([mixed, top, bottom]) => `${mixed}${top}/${bottom}`),
    );
    const rest = fc.array(fc.tuple(fc.constantFrom(..."+-×÷"), number), { minLength: 1, maxLength: 5 });
    const questions = fc.sample(fc.tuple(number, rest), 2500).flatMap((parts) => {
      const read = readQuestion(parts.flat(2).join(" "), "", { usual: "." });
      return read.ok ? [fromListed(read.value)] : [];
    });
    expect(questions.length).toBeGreaterThan(1500);
    expect(faultsAmong(questions, false)).toEqual([]);
  });
});

test.each([
  ["8 + 5", "8 + 2 = 10; 5 − 2 = 3; 10 + 3 = 13; 8 + 5 = 13"],
  ["7 × 8", "5 × 8 = 40; 2 × 8 = 16; 40 + 16 = 56; 7 × 8 = 56"],
  ["62 − 27", "62 − 20 = 42; 42 − 2 = 40; 40 − 5 = 35; 62 − 27 = 35"],
  ["4 + 3 × 5", "3 × 5 = 15; 4 + 15 = 19"],
  ["1/2 + 1/6", "1/2 = 3/6; 3/6 + 1/6 = 4/6; 4/6 = 2/3; 1/2 + 1/6 = 2/3"],
  ["3x + 2 = 14", "14 − 2 = 12; 12 ÷ 3 = 4; x = 4"],
  ["−1/2 + 1/4", "−1/2 = −2/4; −2/4 + 1/4 = −1/4; −1/2 + 1/4 = −1/4"],
  ["10 ÷ 6", "; 10 ÷ 6 = 10/6; 10/6 = 5/3; 10 ÷ 6 = 5/3"],
  ["(−3)²", "(−3)² = (−3) × (−3); 3 × 3 = 9; ; (−3)² = 9"],
  [
    "19999999 + 10000000",
    "10000000 + 10000000 = 20000000; 20000000 + 9999999 = 29999999; 19999999 + 10000000 = 29999999",
  ],
  ["What is 6 x 2?", "6 + 6 = 12; 6 × 2 = 12"],
])("%s is done as in the head", (text, way) => {
  expect(
    explainText(text)
      .lines.map(({ maths }) => maths)
      .join("; "),
  ).toBe(way);
});

test.each([
  { text: "Capital of Peru", answer: "Lima", kind: "word" },
  { text: "Legs on 2 hens", answer: "4" },
  { text: "10 ÷ 3", answer: "3.33" },
])("$text has no steps that would end at its answer", (listed) => {
  expect(explain(fromListed(listed))).toBeUndefined();
});

test("help stops short of the answer, and is true once that is filled in", () => {
  for (const asked of NUMBER_STEPS.flatMap(({ ask }) => drawn(ask, 40))) {
    const explanation = explain(asked);
    const { lines } = hintFrom(explanation);
    expect(lines.length, asked.text).toBeGreaterThan(0);
    const bare = showAnswer(asked).replace(/ ?[a-z]+$/, "");
    expect(lines.at(-1).maths?.endsWith(`= ${bare}`), asked.text).toBeFalsy();
    for (const { maths } of lines.filter((line) => line.maths)) {
      expect(isTrue(maths.replaceAll("?", bare)), `${asked.text}: ${maths}`).toBe(true);
    }
  }
});

test("help does not stop at a working number that happens to be the answer", () => {
  expect(hintFrom(explainText("14 − 9")).lines.map(({ maths }) => maths)).toEqual([
    "14 − 4 = 10",
    "9 − 4 = 5",
    "10 − 5 = ?",
  ]);
});

test.each([
  ["1 + 2 + 3 × 4", "timesFirst fromLeft finish"],
  ["2 × 3 + (4 − 1)", "bracketsFirst timesFirst finish"],
  ["2 × 3 + 4²", "powerFirst timesFirst finish"],
  ["2 × 3 + 1 + 4 × 5", "timesFirst timesFirst fromLeft finish"],
  ["2² × (1 + 2 × 3)", "timesFirst bracketsFirst powerFirst finish"],
])("in %s, what is said to come first is done first", (text, reasons) => {
  expect(explainText(text).lines.map(({ reason }) => reason)).toEqual(reasons.split(" "));
});

test("a square too long for a float gets no lines that are one out", () => {
  expect(explainText("99999999²")).toBeUndefined();
});
