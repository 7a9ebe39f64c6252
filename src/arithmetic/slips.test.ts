import { expect, test } from "vitest";
import { answerTo } from "../../tests/support/evaluate.ts";
import { pathAnswerTo } from "../../tests/support/path-questions.ts";
import { dice } from "../core/random.ts";
import { fromListed } from "./listed.ts";
import { NUMBER_STEPS } from "./path/worlds.ts";
import { showAnswer } from "./questions.ts";
import { slipIn } from "./slips.ts";

const asked = (text) => fromListed({ text, answer: pathAnswerTo(text) ?? answerTo(text) });

test.each([
  ["62 − 27", "45", undefined],
  ["63 − 27", "44", "smallerFromLarger"],
  ["63 − 27", "46", "lostExchange"],
  ["47 + 25", "62", "lostCarry"],
  ["47 + 25", "612", "columnsSideBySide"],
  ["7 × 8", "49", "nextMultiple"],
  ["7 × 8", "15", "addedInstead"],
  ["7 × 8", "65", "digitsTurned"],
  ["7 × 8", "55", undefined],
  ["7 × 8", "56", undefined],
  ["7 × 8", "what", undefined],
  ["8 + 5", "12", "oneOut"],
  ["23 × 4", "32", "tensNotMultiplied"],
  ["1/2 + 1/3", "2/5", "addedBottoms"],
  ["3/4 of 20", "5", "onePartOnly"],
  ["2/3 = ?/12", "11", "addedToTop"],
  ["4 + 3 × 5", "35", "leftToRight"],
  ["(4 + 3) × 5", "19", "ignoredBrackets"],
  ["6²", "12", "doubledForSquare"],
  ["√64", "32", "halvedForRoot"],
  ["? + 4 = 10", "14", "notUndone"],
  ["3x + 2 = 14", "12", "stoppedEarly"],
  ["Round 47 to the nearest 10", "40", "roundedOtherWay"],
  ["3 h = ? min", "300", "hundredMinutes"],
  ["0.7 × 6", "42", "pointMisplaced"],
  ["3 − 7", "4", "wrongSign"],
])("%s answered %s is %s", (text, typed, slip) => {
  expect(slipIn(asked(text), typed)).toBe(slip);
});

const value = (text) => Number(answerTo(text));

function inColumns(a, b, column) {
  const [top, bottom] = [a, b].map((number) => [...String(number).padStart(4, "0")].map(Number));
  return top.map((digit, at) => column(digit, bottom[at])).join("");
}

/** Each slip, acted out on the text as a pupil would. */
const ACTED = {
  smallerFromLarger: (_, [a, b]) => [inColumns(a, b, (x, y) => Math.max(x, y) - Math.min(x, y))],
  lostCarry: (_, [a, b]) => [inColumns(a, b, (x, y) => String(x + y).at(-1))],
  lostExchange: (_, [a, b]) => [inColumns(a, b, (x, y) => (x < y ? x + 10 - y : x - y))],
  columnsSideBySide: (_, [a, b]) => [inColumns(a, b, (x, y) => x + y)],
  nextMultiple: (_, [a, b]) => [a * (b + 1), a * (b - 1), (a + 1) * b, (a - 1) * b],
  addedInstead: (text) => [value(text.replace(/[−×]/, "+"))],
  subtractedInstead: (text) => [value(text.replace(/[+÷]/, "−"))],
  tensNotMultiplied: (text) => [value(text.replace(/^\d/, "$&0 + "))],
  addedBottoms: (_, [a, b, c, d]) => [(a + c) / (b + d)],
  onePartOnly: (text) => [value(text.replace(/^\d+/, "1"))],
  addedToTop: (_, [top, bottom, wanted]) => [top + (wanted - bottom)],
  leftToRight: (text) => [value(text.replace(/^\d+ . \d+/, "($&)"))],
  ignoredBrackets: (text) => [value(text.replace(/[()]/g, ""))],
  doubledForSquare: (_, [a]) => [a + a],
  halvedForRoot: (_, [a]) => [a / 2],
  notUndone: (text, [a, b]) => [value(`${b} ${/[+−]/.exec(text)?.[0] ?? "×"} ${a}`)],
  stoppedEarly: (text) => [value(text.replace(/^\d+/, ""))],
  roundedOtherWay: (_, [a, to]) => [Math.floor(a / to) * to, Math.ceil(a / to) * to],
  hundredMinutes: (_, [a]) => [`${a}00`],
  pointMisplaced: (_, __, right) => [`${right}e1`, `${right}e-1`],
  wrongSign: (_, __, right) => [-right],
  digitsTurned: (_, __, right) => [[...String(right)].reverse().join("")],
  oneOut: (_, __, right) => [right - 1, right + 1],
};

test("a slip is named only when it gives exactly the typed answer", () => {
  const named = new Set();
  for (const question of NUMBER_STEPS.flatMap(({ ask }) =>
    [1, 2, 3, 4].map((seed) => ask(dice(seed, "slip", 0))),
  )) {
    const { text } = question;
    const numbers = (text.match(/[\d.]+/g) ?? []).map(Number);
    const right = parseFloat(showAnswer(question).replace("−", "-"));
    const near = Array.from({ length: 110 }, (_, at) => at - 10);
    const [a, b, c, d] = numbers;
    for (const typed of [
      ...near,
      right * 10,
      -right,
      a * 100,
      (a + c) / (b + d),
      inColumns(a, b, (x, y) => x + y),
    ]) {
      const slip = slipIn(question, String(typed));
      if (!slip) continue;
      named.add(slip);
      const gives = ACTED[slip](text, numbers, right).map((one) => Number(one).toFixed(9));
      expect(gives, `${text} ${typed} ${slip}`).toContain(Number(typed).toFixed(9));
    }
  }
  expect(named.size).toBeGreaterThanOrEqual(20);
});
