import type { Line, Picture, WayToAnswer } from "./explanation.ts";
import {
  counting,
  isPowerOfTen,
  line,
  placeOf,
  placeParts,
  repeated,
  scaleOf,
  tidied,
  total,
  worked,
} from "./lines.ts";
import type { Reason } from "./reasons.ts";

export const LARGEST_TABLE = 12;

/** The factor with the simplest way is the one to split, into a part that is easy and the rest. */
const SPLITS = [
  [1, 1],
  [10, 10],
  [2, 1],
  [5, 5],
  [4, 2],
  [3, 2],
  [9, 10],
  [11, 10],
  [12, 10],
  [6, 5],
  [7, 5],
  [8, 4],
] as const;

function rowsOf(rows: number, first: number, columns: number): readonly Line[] {
  const more = rows - first;
  const part = first * columns;
  const easy = line("easyPart", first, "×", columns);
  if (rows === 1) return [{ reason: "timesOne" }];
  if (rows === 2) return [line("double", columns, "+", columns)];
  if (more === first) return [easy, line("double", part, "+", part)];
  if (more === 1) return [easy, line("oneLotMore", part, "+", columns)];
  if (more === -1) return [easy, line("oneLotLess", part, "−", columns)];
  return [easy, line("otherPart", more, "×", columns), line("together", part, "+", more * columns)];
}

const MOST_COUNTED = 6;

function inTables(a: number, b: number): WayToAnswer {
  const [rows, first] = SPLITS.find(([factor]) => factor === a || factor === b) ?? SPLITS[0];
  const other = rows === a ? b : a;
  if (rows !== 5 && rows !== 10)
    return {
      lines: rowsOf(rows, first, other),
      picture: { kind: "array", columns: other, first, more: rows - first },
    };
  const picture: Picture = { kind: "array", columns: rows, first: other, more: 0 };
  if (rows === 10) return { lines: [counting("lotsOfTen", 0, other, 10)], picture };
  const halving = [line("easyPart", other, "×", 10), line("halve", 10 * other, "÷", 2)];
  return { lines: other <= MOST_COUNTED ? [counting("countInFives", 0, other, 5)] : halving, picture };
}

export function partReason(at: number, count: number): Reason {
  if (at === 0) return "easyPart";
  return count === 2 ? "otherPart" : "nextPart";
}

/** Equal parts in a bar, if they are few enough to count. */
export function lotsOf(count: number, part: number): Picture {
  return Number.isInteger(count) && count >= 1 && count <= LARGEST_TABLE
    ? { kind: "bar", whole: tidied(count * part), parts: repeated(count, part), shaded: count }
    : { kind: "grid", height: count, widths: [part] };
}

function inParts(big: number, small: number): WayToAnswer {
  const isRound = (value: number): boolean => placeParts(value).length === 1;
  if (isRound(big) && isRound(small)) {
    const [a, b] = [big / placeOf(big), small / placeOf(small)];
    const lines = [line("knownFact", a, "×", b), line("scaleUp", a * b, "×", placeOf(big) * placeOf(small))];
    return { lines, picture: lotsOf(small, big) };
  }
  const splitsBig = !isRound(big) && (small < 10 || isRound(small));
  const [height, widths] = splitsBig ? [small, placeParts(big)] : [big, placeParts(small)];
  return {
    lines: [
      ...widths.map((width, at) => line(partReason(at, widths.length), width, "×", height)),
      total(
        "together",
        widths.map((width) => width * height),
      ),
    ],
    picture: { kind: "grid", height, widths },
  };
}

/** Neither is negative. */
export function multiplying(a: number, b: number): WayToAnswer {
  const [big, small] = [Math.max(a, b), Math.min(a, b)];
  const [scaleA, scaleB] = [scaleOf(a), scaleOf(b)];
  if (small === 0)
    return { lines: [{ reason: "timesZero" }], picture: { kind: "frames", first: 0, more: 0 } };
  if (scaleA * scaleB === 1 && big <= LARGEST_TABLE) return inTables(a, b);
  if (a === 1 || b === 1) return { lines: [{ reason: "timesOne" }], picture: lotsOf(1, a * b) };
  if (isPowerOfTen(a) || isPowerOfTen(b))
    return {
      lines: [{ reason: "digitsLeft" }],
      picture: { kind: "places", before: isPowerOfTen(b) ? a : b, after: worked(a, "×", b) },
    };
  if (scaleA * scaleB === 1) return inParts(big, small);
  const [wholeA, wholeB] = [tidied(a * scaleA), tidied(b * scaleB)];
  return {
    lines: [
      line("withoutPoint", wholeA, "×", wholeB),
      line("pointBack", wholeA * wholeB, "÷", scaleA * scaleB),
    ],
    picture: scaleB === 1 ? lotsOf(b, a) : lotsOf(a, b),
  };
}
