// Counting, comparing, place value and rounding.
import { dots } from "../numbers/dots.ts";
import { concluded, type Explanation, type Line, type WayToAnswer } from "./explanation.ts";
import { counting, line } from "./lines.ts";

export function countingDots(count: number): Explanation {
  return {
    lines: [
      count > 5 ? counting("fullRow", 5, count - 5) : counting("countEach", 0, count),
      { reason: "lastNumber", maths: `${dots(count)} = ${count}` },
    ],
    picture: { kind: "frames", first: count, more: 0 },
    answer: String(count),
  };
}

export function addingDots(first: number, more: number): Explanation {
  const way: WayToAnswer = {
    lines: [counting("countGroup", 0, first), counting("countOnDots", first, more)],
    picture: { kind: "frames", first, more },
  };
  return concluded(way, `${first} + ${more} = ${first + more}`, String(first + more));
}

/** `show` writes an amount as the question does. */
export function choosingMore(a: number, b: number, show: (count: number) => string): Explanation {
  const [more, less] = [Math.max(a, b), Math.min(a, b)];
  const first: Line = show === dots ? { reason: "matchUp" } : counting("comesLater", less, more - less);
  const way: WayToAnswer = { lines: [first], picture: { kind: "matched", counts: [a, b] } };
  return concluded(way, `${show(more)} > ${show(less)}`, show(more));
}

export function nextInCount(first: number, second: number, third: number): Explanation | undefined {
  const stride = second - first;
  if (Math.abs(stride) !== 1 || third - second !== stride || third + stride < 0) return undefined;
  const stops = [first, second, third, third + stride];
  const way: WayToAnswer = {
    lines: [counting(stride > 0 ? "oneMore" : "oneLess", first, 3, stride)],
    picture: { kind: "line", stops },
  };
  return concluded(way, `? = ${third + stride}`, String(third + stride));
}

export function tensAndOnes(tens: number, ones: number): Explanation {
  return {
    lines: [counting("tensWorth", 0, tens, 10), line("addOnes", 10 * tens, "+", ones)],
    picture: { kind: "blocks", numbers: [10 * tens + ones] },
    answer: String(10 * tens + ones),
  };
}

/** Both have two digits. */
export function comparing(a: number, b: number): Explanation {
  const signFor = (left: number, right: number): string => "<=>".charAt(Math.sign(left - right) + 1);
  const compared = (left: number, right: number): string => `${left} ${signFor(left, right)} ${right}`;
  const [tensA, tensB] = [a - (a % 10), b - (b % 10)];
  const first: Line =
    tensA === tensB
      ? { reason: "compareOnes", maths: compared(a % 10, b % 10) }
      : { reason: "compareTens", maths: compared(tensA, tensB) };
  const lines = [first, { reason: "so", maths: compared(a, b) } as const];
  return { lines, picture: { kind: "blocks", numbers: [a, b] }, answer: signFor(a, b) };
}

export function rounding(at: number, to: number): Explanation {
  const low = at - (at % to);
  const high = low + to;
  const answer = at - low < high - at ? low : high;
  return {
    lines: [
      line("distanceDown", at, "−", low),
      line("distanceUp", high, "−", at),
      { reason: at - low === high - at ? "halfway" : "nearer", maths: `${at} ≈ ${answer}` },
    ],
    picture: { kind: "between", low, at, high },
    answer: String(answer),
  };
}
