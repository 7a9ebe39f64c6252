// Adding or taking away a larger number, a place at a time.
import { nth } from "../../core/nth.ts";
import type { Line, Way } from "./explanation.ts";
import { line, placeOf, placeParts, scaleOf, tidied, worked } from "./lines.ts";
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
  const moved = tidied(Math.floor(tidied(a / place)) * place);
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

/** `b` is above zero, and no more than `a`. */
export function inJumps(a: number, sign: Sign, b: number): Way {
  const parts = placeParts(b);
  const stops = parts.reduce((so, part) => [...so, worked(nth(so, so.length - 1), sign, part)], [a]);
  const lines =
    parts.length === 1
      ? inOneJump(a, sign, b)
      : parts.map((part, at) => line(reasonFor(sign, part, at === 0), nth(stops, at), sign, part));
  return { lines, picture: { kind: "line", stops } };
}
