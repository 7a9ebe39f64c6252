// Sums of one operation or of several.
import { showExact } from "../numbers/exact.ts";
import { raised } from "../numbers/notation.ts";
import type { Expression } from "../reading/expression.ts";
import { valueOf } from "../reading/value.ts";
import { concluded, MOST_LINES, type Explanation, type Line, type WayToAnswer } from "./explanation.ts";
import { afterSign } from "./lines.ts";
import { isNumeral, showLike, wayOf } from "./operation.ts";
import type { Reason } from "./reasons.ts";

function partsToWorkOut(expression: Expression): readonly Expression[] {
  const needsWork = (part: Expression): boolean => part.text !== "" && !isNumeral(part);
  if ("left" in expression) return [expression.left, expression.right].filter(needsWork);
  return "of" in expression ? [expression.of].filter(needsWork) : [];
}

function reasonFor(part: Expression, whole: Expression): Reason {
  if (/^\([^()]*\)$/.test(part.text)) return "bracketsFirst";
  if ("of" in part) return "powerFirst";
  const isStrong = ({ kind }: Expression): boolean => kind === "×" || kind === "÷";
  if (isStrong(part) && (whole.kind === "+" || whole.kind === "−")) return "timesFirst";
  return "left" in whole && whole.left === part && isStrong(part) === isStrong(whole)
    ? "fromLeft"
    : "thisPart";
}

/** The operation alone, with the values of its operands. */
function lineOf(reason: Reason, expression: Expression, asked: string): Line {
  const show = (part: Expression): string => showLike(asked, valueOf(part));
  const bracketed = (part: Expression, needsThem: RegExp): string =>
    needsThem.test(show(part)) ? `(${show(part)})` : show(part);
  const result = show(expression);
  if (expression.kind === "root") return { reason, maths: `√${bracketed(expression.of, /\//)} = ${result}` };
  if (expression.kind === "power")
    return {
      reason,
      maths: `${bracketed(expression.of, /[−/]/)}${raised(String(expression.exponent))} = ${result}`,
    };
  if (!("left" in expression)) return { reason };
  return {
    reason,
    maths: `${show(expression.left)} ${expression.kind} ${afterSign(show(expression.right))} = ${result}`,
  };
}

const PRECEDENCE: readonly Reason[] = ["bracketsFirst", "powerFirst", "timesFirst"];

function urgencyOf(lines: readonly Line[]): number {
  const rank = PRECEDENCE.findIndex((first) => lines.some(({ reason }) => reason === first));
  return rank < 0 ? 0 : PRECEDENCE.length - rank;
}

/** Each side keeps its own order, and waits while the other has something that is said to come first. */
function merged(left: readonly Line[], right: readonly Line[]): readonly Line[] {
  if (left.length === 0 || right.length === 0) return [...left, ...right];
  return urgencyOf(right) > urgencyOf(left)
    ? [...right.slice(0, 1), ...merged(left, right.slice(1))]
    : [...left.slice(0, 1), ...merged(left.slice(1), right)];
}

/** The operations inside, in the order in which they are done. */
function innerLines(whole: Expression, asked: string): readonly Line[] {
  const [left = [], right = []] = partsToWorkOut(whole).map((part) => [
    ...innerLines(part, asked),
    lineOf(reasonFor(part, whole), part, asked),
  ]);
  return merged(left, right);
}

/** Decimals among fractions, or in a division that has no end. */
function inFractions(expression: Expression): WayToAnswer | undefined {
  if (!("left" in expression) || !expression.text.includes(".")) return undefined;
  const [a = "", b = ""] = [expression.left, expression.right].map((part) => showExact(valueOf(part)));
  return {
    lines: [
      { reason: "bothFractions", maths: `${expression.text} = ${a} ${expression.kind} ${afterSign(b)}` },
    ],
  };
}

export function explainExpression(expression: Expression): Explanation | undefined {
  const { text } = expression;
  if (isNumeral(expression)) return undefined;
  const answer = showLike(text, valueOf(expression));
  const way = wayOf(expression);
  const inner = innerLines(expression, text);
  const own = way ?? inFractions(expression);
  if (inner.length === 0) return own && concluded(own, `${text} = ${answer}`, answer);

  const inOneGo = partsToWorkOut(expression).map((part): Line => ({
    reason: "thisPart",
    maths: `${part.text} = ${showLike(text, valueOf(part))}`,
  }));
  const lines = [...(inner.length < MOST_LINES ? inner : inOneGo), lineOf("finish", expression, text)];
  return { lines, picture: way?.picture, answer };
}
