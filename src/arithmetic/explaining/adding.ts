import type { Line, Picture, WayToAnswer } from "./explanation.ts";
import { inJumps } from "./jumps.ts";
import { counting, line, sumText } from "./lines.ts";

const MOST_COUNTERS = 20;

/** `small` is from 1 to 9. */
function withOnes(big: number, small: number): readonly Line[] {
  const ones = big % 10;
  const toTen = 10 - ones;
  if (big + small <= 10) return [counting("countOn", big, small)];
  if (big === 10) return [{ reason: "fullTen" }];
  if (ones === 0) return [{ reason: "addOnes" }];
  if (big === small)
    return [
      line("twoFives", 5, "+", 5),
      line("doubleRest", big - 5, "+", big - 5),
      line("together", 10, "+", 2 * big - 10),
    ];
  if (small <= toTen)
    return [line("addOnes", ones, "+", small), line("together", big - ones, "+", ones + small)];
  return [
    line(big < 10 ? "makeTen" : "nextTen", big, "+", toTen),
    line("leftToAdd", small, "−", toTen),
    line("addRest", big + toTen, "+", small - toTen),
  ];
}

/** Neither is negative. */
export function adding(a: number, b: number): WayToAnswer {
  const [big, small] = [Math.max(a, b), Math.min(a, b)];
  const isWhole = Number.isInteger(a) && Number.isInteger(b);
  const frames: Picture | undefined =
    isWhole && a + b <= MOST_COUNTERS ? { kind: "frames", first: big, more: small } : undefined;
  if (small === 0)
    return { lines: [{ reason: "nothingChanges" }], picture: frames ?? { kind: "line", stops: [big] } };
  if (!isWhole || small >= 10) {
    const way = inJumps(big, "+", small);
    return { ...way, picture: frames ?? way.picture };
  }
  const lines = withOnes(big, small);
  const swap: Line = { reason: "swap", maths: `${sumText(a, "+", b)} = ${sumText(b, "+", a)}` };
  const nextTen = big + 10 - (big % 10);
  return {
    lines: a < b && a + b <= 10 ? [swap, ...lines] : lines,
    picture: frames ?? { kind: "line", stops: nextTen < a + b ? [big, nextTen, a + b] : [big, a + b] },
  };
}

/** `b` is from 1 to 9, and less than `a`. */
function withoutOnes(a: number, b: number): readonly Line[] {
  const ones = a % 10;
  if (a <= 10) return [b <= 3 ? counting("countBack", a, b, -1) : line("thinkAdding", b, "+", a - b)];
  if (ones === 0) return [line("fromOneTen", 10, "−", b), line("putBack", a - 10, "+", 10 - b)];
  if (b <= ones) return [line("takeOnes", ones, "−", b), line("putBack", a - ones, "+", ones - b)];
  return [
    line("backToTen", a, "−", ones),
    line("leftToTake", b, "−", ones),
    line("takeRest", a - ones, "−", b - ones),
  ];
}

/** Nothing goes below zero. */
export function subtracting(a: number, b: number): WayToAnswer {
  const isWhole = Number.isInteger(a) && Number.isInteger(b);
  const drawn = (lines: readonly Line[], stops: readonly number[]): WayToAnswer => ({
    lines,
    picture: isWhole && a <= MOST_COUNTERS ? { kind: "frames", first: a, more: -b } : { kind: "line", stops },
  });
  if (b === 0) return drawn([{ reason: "nothingChanges" }], [a]);
  if (a === b) return drawn([{ reason: "takeAll" }], [a, 0]);
  if (isWhole && b < 10) {
    const ten = a - (a % 10);
    return drawn(withoutOnes(a, b), ten < a && ten > a - b ? [a, ten, a - b] : [a, a - b]);
  }
  return isWhole && a - b < 10 ? drawn([line("thinkAdding", b, "+", a - b)], [b, a]) : inJumps(a, "−", b);
}
