// Sums of one operation or of several.
import { showExact } from "../numbers/exact.ts";
import { raised } from "../numbers/notation.ts";
import type { Expression } from "../reading/expression.ts";
import { valueOf } from "../reading/value.ts";
import { concluded, MOST_LINES, type Explanation, type Line, type WayToAnswer } from "./explanation.ts";
import { afterSign } from "./fractions.ts";
import { isNumeral, showLike, wayOf } from "./operation.ts";
import type { Reason } from "./reasons.ts";

function operandsOf(expression: Expression): readonly Expression[] {
  if ("left" in expression) return [expression.left, expression.right].filter(({ text }) => text !== "");
  return "of" in expression ? [expression.of] : [];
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

/** The operations inside, in the order in which they are done. */
function innerLines(whole: Expression, asked: string): readonly Line[] {
  return operandsOf(whole)
    .filter((part) => !isNumeral(part))
    .flatMap((part) => [...innerLines(part, asked), lineOf(reasonFor(part, whole), part, asked)]);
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

  const inOneGo = operandsOf(expression)
    .filter((part) => !isNumeral(part))
    .map((part): Line => ({ reason: "thisPart", maths: `${part.text} = ${showLike(text, valueOf(part))}` }));
  const lines = [...(inner.length < MOST_LINES ? inner : inOneGo), lineOf("finish", expression, text)];
  return { lines, picture: way?.picture, answer };
}
