// Which way suits one operation, by how its numbers are written.
import { showExact, type Exact } from "../numbers/exact.ts";
import { showDecimal } from "../numbers/decimal.ts";
import type { Expression } from "../reading/expression.ts";
import { valueOf } from "../reading/value.ts";
import type { WayToAnswer } from "./explanation.ts";
import { divisionAsFraction, withFractions, type Fraction } from "./fractions.ts";
import { afterSign, line, repeated, shown } from "./lines.ts";
import { fractionOf, percentOf } from "./shares.ts";
import { operating } from "./signed.ts";

/** A float holds the sum of any two such numbers to its last digit, and their product if it is below the limit. */
const MODEST = /^−?(?:\d{1,8}|\d{1,4}\.\d{1,3})$/;
const PRODUCT_LIMIT = 1e15;

export function modest(value: Exact): number | undefined {
  const text = showDecimal(value) ?? "";
  return MODEST.test(text) ? Number(text.replace("−", "-")) : undefined;
}

/** As a fraction only among fractions, or where its decimal has no end. */
export function showLike(asked: string, value: Exact): string {
  return (asked.includes("/") && !asked.includes(".") ? undefined : showDecimal(value)) ?? showExact(value);
}

/** `7`, `−7`, `3/4` or `25%`, which need no working out. */
export function isNumeral({ text }: Expression): boolean {
  return /^\(?−?(?:[\d.]+%?|(?:\d+ )?\d+\/\d+)\)?$/.test(text);
}

function fractionIn(operand: Expression): Fraction | undefined {
  const text = isNumeral(operand) ? operand.text.replace(/[()]/g, "") : showExact(valueOf(operand));
  const [, minus, whole = "0", top, bottom = "1"] =
    /^(−?)(?:(\d{1,3}) )?(\d{1,4})(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  const size = Number(whole) * Number(bottom) + Number(top);
  return top ? { text, top: minus ? -size : size, bottom: Number(bottom) } : undefined;
}

const MOST_FACTORS = 6;

function powerWay(expression: Expression & { kind: "power" | "root" }): WayToAnswer | undefined {
  const base = modest(valueOf(expression.kind === "root" ? expression : expression.of));
  if (base === undefined || base * base >= PRODUCT_LIMIT) return undefined;
  const { lines, picture } = operating(base, "×", base);
  if (expression.kind === "root")
    return {
      lines: [line("timesItself", base, "×", base)],
      picture: picture?.kind === "array" ? { ...picture, first: base, more: 0 } : picture,
    };
  const { text, exponent } = expression;
  if (exponent < 2 || exponent > MOST_FACTORS) return undefined;
  const spelt = {
    reason: "power",
    maths: `${text} = ${repeated(exponent, base).map(shown).map(afterSign).join(" × ")}`,
  } as const;
  return exponent === 2 ? { lines: [spelt, ...lines], picture } : { lines: [spelt] };
}

/** For the last operation of an expression. Undefined where no way is known, or the numbers are too long. */
export function wayOf(expression: Expression): WayToAnswer | undefined {
  if (expression.kind === "power" || expression.kind === "root") return powerWay(expression);
  if (!("left" in expression)) return undefined;
  const { kind, left, right, text } = expression;
  const [a, b, result] = [left, right, expression].map((part) => modest(valueOf(part)));
  const [first, second] = [fractionIn(left), fractionIn(right)];
  const isShare = kind === "×" && isNumeral(left) && b !== undefined && b > 0;
  if (isShare && /^[1-9]\d{0,2}%$/.test(left.text)) return percentOf(parseInt(left.text), b);
  const isSharedEvenly = isShare && first && first.top > 0 && first.bottom > 1 && b % first.bottom === 0;
  if (isSharedEvenly) return fractionOf(first.top, first.bottom, b);
  if (text.includes("/")) return first && second && withFractions(first, kind, second);
  if (a === undefined || b === undefined) return undefined;
  if (kind === "×" && Math.abs(a * b) >= PRODUCT_LIMIT) return undefined;
  if (kind !== "÷" || result !== undefined) return operating(a, kind, b);
  return Number.isInteger(a) && Number.isInteger(b) ? divisionAsFraction(a, b) : undefined;
}
