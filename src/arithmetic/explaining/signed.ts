// One operation on two numbers of either sign.
import type { Operator } from "../questions.ts";
import { adding, subtracting } from "./adding.ts";
import { dividing } from "./dividing.ts";
import type { Line, WayToAnswer } from "./explanation.ts";
import { line, sumText, tidied, worked } from "./lines.ts";
import { multiplying } from "./multiplying.ts";

/** A move along the number line that starts or ends below zero. */
function belowZero(from: number, move: number): WayToAnswer {
  const to = tidied(from + move);
  const sign = move < 0 ? "−" : "+";
  if (from * to < 0)
    return {
      lines: [line("toZero", from, sign, Math.abs(from)), line("pastZero", 0, sign, Math.abs(to))],
      picture: { kind: "line", stops: [from, 0, to] },
    };
  const far =
    move < 0 ? line("furtherBelow", Math.abs(from), "+", -move) : line("stillBelow", -from, "−", move);
  return { lines: [to === 0 ? { reason: "toZero" } : far], picture: { kind: "line", stops: [from, to] } };
}

function moving(a: number, sign: "+" | "−", b: number): WayToAnswer {
  if (b < 0) {
    const opposite = sign === "+" ? "−" : "+";
    const maths = `${sumText(a, sign, b)} = ${sumText(a, opposite, -b)}`;
    const turned: Line = { reason: sign === "+" ? "addNegative" : "takeNegative", maths };
    const to = worked(a, sign, b);
    const way = Math.min(a, to) < 0 ? moving(a, opposite, -b) : undefined;
    return {
      lines: [turned, ...(way?.lines ?? [])],
      picture: way?.picture ?? { kind: "line", stops: [a, to] },
    };
  }
  if (a < 0 || (sign === "−" && b > a)) return belowZero(a, sign === "+" ? b : -b);
  return sign === "+" ? adding(a, b) : subtracting(a, b);
}

export function operating(a: number, sign: Operator, b: number): WayToAnswer {
  if (sign === "+" || sign === "−") return moving(a, sign, b);
  const [sizeA, sizeB] = [Math.abs(a), Math.abs(b)];
  const way = sign === "×" ? multiplying(sizeA, sizeB) : dividing(sizeA, sizeB);
  if ((a >= 0 && b >= 0) || a * b === 0) return way;
  return {
    lines: [line("withoutSigns", sizeA, sign, sizeB), { reason: a * b < 0 ? "oneNegative" : "twoNegatives" }],
    picture: way.picture,
  };
}
