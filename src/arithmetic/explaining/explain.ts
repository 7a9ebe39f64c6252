import { judge } from "../answers/judge.ts";
import { dots } from "../numbers/dots.ts";
import type { Question } from "../questions.ts";
import { parse } from "../reading/expression.ts";
import { respelled, withTimesSigns } from "../reading/spelling.ts";
import { tokensOf } from "../reading/tokens.ts";
import { attempt, Unreadable } from "../reading/unreadable.ts";
import { countUnknowns, valueOf } from "../reading/value.ts";
import { withRemainder } from "./dividing.ts";
import {
  addingDots,
  choosingMore,
  comparing,
  countingDots,
  nextInCount,
  rounding,
  tensAndOnes,
} from "./early-number.ts";
import { explainEquation } from "./equations.ts";
import type { Explanation } from "./explanation.ts";
import { explainExpression } from "./expressions.ts";
import { asDecimal, equivalent, simplifying } from "./fractions.ts";
import { addingPence, converting, givingChange, laterTime } from "./measuring.ts";

type Explainer = (a: number, b: number, c: number) => Explanation | undefined;

/** The questions that are more than a sum. Each group of a pattern is a number, or that many dots. */
const FORMS: readonly (readonly [RegExp, Explainer])[] = [
  [/^(●{1,10})$/, countingDots],
  [/^(●{1,5}) \+ (●{1,5})$/, addingDots],
  [/^More: (●{1,10}) or (?!\1\?)(●{1,10})\?$/, (a, b) => choosingMore(a, b, dots)],
  [/^More: ([1-9]|10) or (?!\1\?)([1-9]|10)\?$/, (a, b) => choosingMore(a, b, String)],
  [/^([1-9]\d?), (\d\d?), (\d\d?), \?$/, nextInCount],
  [/^([1-9]) tens? and (\d) ones?$/, tensAndOnes],
  [/^([1-9]\d) ☐ ([1-9]\d)$/, comparing],
  [/^Round (\d{1,6}) to the nearest (10{1,3})$/, rounding],
  [/^([1-9]\d{0,5}) ÷ ([1-9]\d{0,2}) = \? r \?$/, withRemainder],
  [/^([1-9]\d?)p \+ ([1-9]\d?)p$/, addingPence],
  [
    /^£(\d{1,3}) − £(\d{1,3})\.(\d\d)$/,
    (paid, pounds, pence) => givingChange(100 * paid, 100 * pounds + pence),
  ],
  [
    /^([1-9]|1[01]):([0-5]\d) \+ ([1-5]\d) min$/,
    (hours, minutes, more) => laterTime(60 * hours + minutes, more),
  ],
  [/^([1-9]\d?)\/([1-9]\d?) = \?\/([1-9]\d{0,2})$/, equivalent],
  [/^Simplify ([1-9]\d{0,3})\/([1-9]\d{0,3})$/, simplifying],
  [/^([1-9]\d?)\/(10|100) as a decimal$/, asDecimal],
];

function inForm(text: string): Explanation | undefined {
  const [, count, from = "", to = ""] = /^([2-9]|1[0-2]) ([a-z]+) = \? ([a-z]+)$/.exec(text) ?? [];
  if (count) return converting(Number(count), from, to);
  const [pattern, explainer] = FORMS.find(([one]) => one.test(text)) ?? [];
  const groups = pattern?.exec(text)?.slice(1) ?? [];
  const [a = 0, b = 0, c = 0] = groups.map((group) => (group.startsWith("●") ? group.length : Number(group)));
  return explainer?.(a, b, c);
}

function asSum(text: string): Explanation | undefined {
  const spelled = withTimesSigns(respelled(text), false).replace(/(?<=[\d)%])(?: ?= ?\?| ?\?| ?=|\.)$/, "");
  const sides = spelled.split("=").map((side) => parse(tokensOf(side, ".")));
  const [first, second] = sides.toSorted((a, b) => countUnknowns(b) - countUnknowns(a));
  if (!first || sides.length > 2) return undefined;
  if (!second) return countUnknowns(first) === 0 ? explainExpression(first) : undefined;
  return countUnknowns(first) === 1 && countUnknowns(second) === 0
    ? explainEquation(first, valueOf(second))
    : undefined;
}

/** Undefined for a question that is no sum, or that has no way to be done in the head. */
export function explainText(text: string): Explanation | undefined {
  const explanation = inForm(text) ?? attempt(() => asSum(text));
  return explanation instanceof Unreadable ? undefined : explanation;
}

/** A list may give its own answer, such as a rounded one. No explanation is better than one that ends elsewhere. */
export function explain({ text, answer }: Question): Explanation | undefined {
  const explanation = explainText(
    answer.kind === "remainder" && !text.includes("=") ? `${text} = ? r ?` : text,
  );
  return explanation && judge(answer, explanation.answer) === "right" ? explanation : undefined;
}
