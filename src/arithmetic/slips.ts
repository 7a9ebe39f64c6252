// Wrong answers that a known wrong method gives.
import { readAmount } from "./answers/typed.ts";
import type { Exact } from "./numbers/exact.ts";
import { readTypedNumber } from "./numbers/typed-number.ts";
import type { Question } from "./questions.ts";

/** The numbers in a question, in order and without their signs, and its right answer. */
interface AskedNumbers {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly right: number;
}

/** The questions that it can happen in, and what it then gives. `#` is a whole number. */
type Method = readonly [form: string, gives: (asked: AskedNumbers) => number | readonly number[]];

/** Works each column by itself, from the ones. */
function byColumns(a: number, b: number, column: (top: number, bottom: number) => number): number {
  if (a === 0 && b === 0) return 0;
  return column(a % 10, b % 10) + 10 * byColumns(Math.floor(a / 10), Math.floor(b / 10), column);
}

const METHODS = {
  smallerFromLarger: [
    ["[1-9]# − #", ({ a, b }) => (a > b ? byColumns(a, b, (top, bottom) => Math.abs(top - bottom)) : [])],
  ],
  lostCarry: [
    ["[1-9]#p? \\+ #p?|# \\+ [1-9]#", ({ a, b }) => byColumns(a, b, (top, bottom) => (top + bottom) % 10)],
  ],
  lostExchange: [
    ["[1-9]# − #", ({ a, b }) => (a > b ? byColumns(a, b, (top, bottom) => (10 + top - bottom) % 10) : [])],
  ],
  columnsSideBySide: [
    [
      "\\d\\d \\+ \\d\\d",
      ({ a, b }) => Number(`${Math.floor(a / 10) + Math.floor(b / 10)}${(a % 10) + (b % 10)}`),
    ],
  ],
  nextMultiple: [
    [
      "(?:\\d|1[0-2]) × (?:\\d|1[0-2])",
      ({ a, b, right }) => (a > 1 && b > 1 ? [a, -a, b, -b].map((off) => right + off) : []),
    ],
  ],
  addedInstead: [["# [−×] #", ({ a, b }) => a + b]],
  subtractedInstead: [["# [+÷] #", ({ a, b }) => a - b]],
  tensNotMultiplied: [["[1-9]\\d × [2-9]", ({ a, b }) => (a > 12 ? a - (a % 10) + (a % 10) * b : [])]],
  addedBottoms: [["#/# \\+ #/#", ({ a, b, c, d }) => (a + c) / (b + d)]],
  onePartOnly: [["#/# of #", ({ b, c }) => c / b]],
  addedToTop: [["#/# = \\?/#", ({ a, b, c }) => a + c - b]],
  leftToRight: [
    ["# \\+ # × #", ({ a, b, c }) => (a + b) * c],
    ["# − # × #", ({ a, b, c }) => (a - b) * c],
    ["# \\+ # ÷ #", ({ a, b, c }) => (a + b) / c],
    ["# − # ÷ #", ({ a, b, c }) => (a - b) / c],
  ],
  ignoredBrackets: [
    ["\\(# \\+ #\\) × #", ({ a, b, c }) => a + b * c],
    ["\\(# − #\\) × #", ({ a, b, c }) => a - b * c],
    ["\\(# \\+ #\\) ÷ #", ({ a, b, c }) => a + b / c],
    ["\\(# − #\\) ÷ #", ({ a, b, c }) => a - b / c],
  ],
  doubledForSquare: [["#²", ({ a }) => 2 * a]],
  halvedForRoot: [["√#", ({ a }) => a / 2]],
  notUndone: [
    ["[?x] \\+ # = #|# \\+ \\? = #", ({ a, b }) => a + b],
    ["[?x] − # = #", ({ a, b }) => b - a],
    ["\\? × # = #|# × \\? = #|#x = #", ({ a, b }) => a * b],
  ],
  stoppedEarly: [
    ["#x \\+ # = #", ({ b, c }) => c - b],
    ["#x − # = #", ({ b, c }) => c + b],
  ],
  roundedOtherWay: [["Round # to the nearest #", ({ a, b, right }) => (right > a ? right - b : right + b)]],
  hundredMinutes: [["# (?:h = \\? min|min = \\? s)", ({ a }) => 100 * a]],
  pointMisplaced: [
    ["[\\d.]*\\.\\d+ [+−×÷] [\\d.]+|#/# as a decimal", ({ right }) => [right * 10, right / 10]],
  ],
  wrongSign: [
    ["−.*|.*\\(−.*", ({ right }) => -right],
    ["# − #", ({ right }) => (right < 0 ? -right : [])],
  ],
} satisfies Record<string, readonly Method[]>;

/** So many wrong answers are one of these by chance that they count only where no method fits. */
const LAPSES = {
  digitsTurned: [
    [
      ".*",
      ({ right }) => (/^[1-9]{2}$/.test(String(right)) ? 10 * (right % 10) + Math.floor(right / 10) : []),
    ],
  ],
  oneOut: [["\\d\\d? [+−] \\d|\\d \\+ \\d\\d|[● +]+", ({ right }) => [right + 1, right - 1]]],
} satisfies Record<string, readonly Method[]>;

export type Slip = keyof typeof METHODS | keyof typeof LAPSES;

export function isSlip(name: string): name is Slip {
  return Object.hasOwn(METHODS, name) || Object.hasOwn(LAPSES, name);
}

function sizeOf({ top, bottom }: Exact): number {
  return Number(top) / Number(bottom);
}

/** Floats differ in their last digits where fractions do not. */
function isSame(a: number, b: number): boolean {
  return a.toPrecision(14) === b.toPrecision(14);
}

/** Undefined unless exactly one known slip gives exactly what was typed. */
export function slipIn({ text, answer }: Question, typed: string): Slip | undefined {
  const value = answer.kind === "quantity" ? answer.value : answer;
  const [given] = readTypedNumber(readAmount(typed)?.number ?? "").map(sizeOf);
  if (!("top" in value) || given === undefined || isSame(given, sizeOf(value))) return undefined;
  const [a = 0, b = 0, c = 0, d = 0] = (text.match(/[\d.]+/g) ?? []).map(Number);
  const asked = { a, b, c, d, right: sizeOf(value) };
  const fits = ([form, gives]: Method): boolean =>
    new RegExp(`^(?:${form.replaceAll("#", "\\d+")})$`).test(text) &&
    [gives(asked)].flat().some((one) => isSame(one, given));
  const among = (known: Readonly<Record<string, readonly Method[]>>): readonly Slip[] =>
    Object.keys(known)
      .filter(isSlip)
      .filter((slip) => known[slip]?.some(fits));
  const methods = among(METHODS);
  const [only, another] = methods.length > 0 ? methods : among(LAPSES);
  return another ? undefined : only;
}
