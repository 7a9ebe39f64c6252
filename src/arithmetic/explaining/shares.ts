// A fraction or a percentage of an amount.
import type { Line, Picture, WayToAnswer } from "./explanation.ts";
import { line, repeated, tidied } from "./lines.ts";

const MOST_PARTS = 12;

function barOf(top: number, bottom: number, whole: number): Picture | undefined {
  if (top > bottom) return undefined;
  const share = tidied((whole * top) / bottom);
  return bottom <= MOST_PARTS
    ? { kind: "bar", whole, parts: repeated(bottom, tidied(whole / bottom)), shaded: top }
    : { kind: "bar", whole, parts: [share, tidied(whole - share)], shaded: 1 };
}

/** One part of the whole has an end as a decimal. */
export function fractionOf(top: number, bottom: number, whole: number): WayToAnswer {
  const taken = top === 1 ? [] : [line("takeParts", whole / bottom, "×", top)];
  return { lines: [line("onePart", whole, "÷", bottom), ...taken], picture: barOf(top, bottom, whole) };
}

const AS_FRACTIONS = new Map([
  [50, [1, 2]],
  [25, [1, 4]],
  [75, [3, 4]],
  [20, [1, 5]],
]);

export function percentOf(percent: number, whole: number): WayToAnswer {
  const [top, bottom] = AS_FRACTIONS.get(percent) ?? [];
  if (top && bottom) {
    const { lines, picture } = fractionOf(top, bottom, whole);
    return {
      lines: [{ reason: "percentAsFraction", maths: `${percent}% = ${top}/${bottom}` }, ...lines],
      picture,
    };
  }
  const tenth = line("tenPercent", whole, "÷", 10);
  const times = (part: number, count: number): readonly Line[] =>
    count === 1 ? [] : [line("takeParts", part, "×", count)];
  if (percent % 10 === 0)
    return { lines: [tenth, ...times(whole / 10, percent / 10)], picture: barOf(percent / 10, 10, whole) };
  const lines =
    percent % 5 === 0
      ? [tenth, line("fivePercent", whole / 10, "÷", 2), ...times(whole / 20, percent / 5)]
      : [line("onePercent", whole, "÷", 100), ...times(whole / 100, percent)];
  return { lines, picture: barOf(percent, 100, whole) };
}
