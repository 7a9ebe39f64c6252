// Adding or taking away a larger number, a place at a time.
import { nth } from "../../core/nth.ts";
import type { Line, WayToAnswer } from "./explanation.ts";
import { line, placeOf, placeParts, roundedDown, scaleOf, tidied, worked } from "./lines.ts";
import type { Reason } from "./reasons.ts";

type Sign = "+" | "−";

const BY_PLACE = new Map<number, Readonly<Record<Sign, Reason>>>([
  [1000, { "+": "addThousands", "−": "takeThousands" }],
  [100, { "+": "addHundreds", "−": "takeHundreds" }],
  [10, { "+": "addTens", "−": "takeTens" }],
  [1, { "+": "addOnes", "−": "takeOnes" }],
  [0.1, { "+": "addTenths", "−": "takeTenths" }],
]);

function reasonFor(sign: Sign, part: number, isFirst: boolean): Reason {
  const named = placeParts(part).length === 1 ? BY_PLACE.get(placeOf(part))?.[sign] : undefined;
  if (named) return named;
  if (isFirst) return "easyPart";
  return sign === "+" ? "addRest" : "takeRest";
}

/** 34 + 20, 300 + 400 or 0.7 + 0.5. */
function inOneJump(a: number, sign: Sign, b: number): readonly Line[] {
  const place = placeOf(b);
  const moved = roundedDown(a, place);
  if (moved !== a && moved >= b)
    return [
      line(reasonFor(sign, b, true), moved, sign, b),
      line("putBack", worked(moved, sign, b), "+", a - moved),
    ];
  const scale = scaleOf(a, b);
  const [wholeA, wholeB] = [tidied(a * scale), tidied(b * scale)];
  if (scale > 1)
    return [
      line("withoutPoint", wholeA, sign, wholeB),
      line("pointBack", worked(wholeA, sign, wholeB), "÷", scale),
    ];
  return [
    line("knownFact", a / place, sign, b / place),
    line("scaleUp", worked(a, sign, b) / place, "×", place),
  ];
}

/** The part of a jump that gets to a round number, if the jump passes one. */
function partToRound(from: number, sign: Sign, jump: number): number | undefined {
  const round = 10 * placeOf(jump);
  const past = tidied(from - roundedDown(from, round));
  const part = sign === "+" ? tidied(round - past) : past;
  return part > 0 && part < jump && placeParts(part).length === 1 ? part : undefined;
}

/** `b` is above zero, and no more than `a`. */
export function inJumps(a: number, sign: Sign, b: number): WayToAnswer {
  const [first = 0, second, third] = placeParts(b);
  const toRound = second && !third ? partToRound(worked(a, sign, first), sign, second) : undefined;
  const parts = toRound ? [first, toRound, tidied(b - first - toRound)] : placeParts(b);
  const stops = parts.reduce((so, part) => [...so, worked(nth(so, so.length - 1), sign, part)], [a]);
  const bridge: readonly Reason[] = sign === "+" ? ["upToRound", "addRest"] : ["downToRound", "takeRest"];
  const reasonAt = (at: number): Reason =>
    toRound && at > 0 ? nth(bridge, at - 1) : reasonFor(sign, nth(parts, at), at === 0);
  const lines = second
    ? parts.map((part, at) => line(reasonAt(at), nth(stops, at), sign, part))
    : inOneJump(a, sign, b);
  return { lines, picture: { kind: "line", stops } };
}
