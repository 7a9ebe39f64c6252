// Money, time and units.
import { CONVERSIONS, showClock, showPounds } from "../numbers/measures.ts";
import { adding } from "./adding.ts";
import { concluded, type Explanation, type Line, type WayToAnswer } from "./explanation.ts";
import { line } from "./lines.ts";
import { lotsOf } from "./multiplying.ts";
import type { Reason } from "./reasons.ts";

export function addingPence(a: number, b: number): Explanation {
  return concluded(adding(a, b), `${a}p + ${b}p = ${a + b}p`, `${a + b}p`);
}

/** Both are in pence. Change is counted up, as in a shop. */
export function givingChange(paid: number, price: number): Explanation | undefined {
  const pound = 100 * Math.ceil(price / 100);
  if (pound > paid || pound === price) return undefined;
  const jump = (reason: Reason, from: number, to: number): Line => ({
    reason,
    maths: `${showPounds(from)} + ${showPounds(to - from)} = ${showPounds(to)}`,
  });
  const rest =
    pound < paid ? [jump("upToPaid", pound, paid), jump("together", paid - pound, paid - price)] : [];
  const way: WayToAnswer = {
    lines: [jump("upToPound", price, pound), ...rest],
    picture: { kind: "line", stops: [...new Set([price, pound, paid])], unit: "£" },
  };
  const answer = showPounds(paid - price);
  return concluded(way, `${showPounds(paid)} − ${showPounds(price)} = ${answer}`, answer);
}

/** `start` is in minutes since midnight. */
export function laterTime(start: number, minutes: number): Explanation {
  const end = start + minutes;
  const hour = start + 60 - (start % 60);
  const jump = (from: number, to: number): string =>
    `${showClock(from)} + ${to - from} min = ${showClock(to)}`;
  const lines: readonly Line[] =
    end > hour
      ? [
          { reason: "upToHour", maths: jump(start, hour) },
          line("leftToAdd", minutes, "−", hour - start),
          { reason: "addRest", maths: jump(hour, end) },
        ]
      : [line("addMinutes", start % 60, "+", minutes)];
  const stops = end > hour ? [start, hour, end] : [start, end];
  return concluded(
    { lines, picture: { kind: "line", stops, unit: "clock" } },
    jump(start, end),
    showClock(end),
  );
}

export function converting(count: number, from: string, to: string): Explanation | undefined {
  const [, , size] = CONVERSIONS.find(([large, small]) => large === from && small === to) ?? [];
  if (!size) return undefined;
  const way: WayToAnswer = {
    lines: [{ reason: "oneUnit", maths: `1 ${from} = ${size} ${to}` }, line("manyUnits", count, "×", size)],
    picture: lotsOf(count, size),
  };
  return concluded(way, `${count} ${from} = ${count * size} ${to}`, `${count * size} ${to}`);
}
