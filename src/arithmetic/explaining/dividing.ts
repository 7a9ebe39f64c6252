import { concluded, type Explanation, type Picture, type WayToAnswer } from "./explanation.ts";
import {
  counting,
  isPowerOfTen,
  line,
  placeOf,
  placeParts,
  repeated,
  scaleOf,
  sumText,
  tidied,
  total,
  worked,
} from "./lines.ts";
import { LARGEST_TABLE, lotsOf, partReason } from "./multiplying.ts";

function exactly(a: number, b: number): WayToAnswer {
  const times = a / b;
  if (times <= LARGEST_TABLE) {
    const array: Picture = { kind: "array", columns: b, first: times, more: 0 };
    return {
      lines: [
        ...(times > 1 && b > 1 ? [counting("countGroups", 0, times, b)] : []),
        line("thinkTable", times, "×", b),
      ],
      picture: b <= LARGEST_TABLE ? array : lotsOf(times, b),
    };
  }
  const parts = placeParts(times);
  const place = placeOf(times);
  if (parts.length === 1)
    return {
      lines: [line("knownFact", a / place, "÷", b), line("scaleUp", times / place, "×", place)],
      picture: lotsOf(b, times),
    };
  return {
    lines: [
      ...parts.map((part, at) => line(partReason(at, parts.length), part * b, "÷", b)),
      total("together", parts),
    ],
    picture: { kind: "bar", whole: a, parts: parts.map((part) => part * b), shaded: 1 },
  };
}

/** Neither is negative, and the answer has an end as a decimal. */
export function dividing(a: number, b: number): WayToAnswer {
  const answer = worked(a, "÷", b);
  if (a === 0)
    return { lines: [{ reason: "nothingToShare" }], picture: { kind: "frames", first: 0, more: 0 } };
  const isFact = scaleOf(a, b, answer) === 1 && answer <= LARGEST_TABLE && b <= LARGEST_TABLE;
  if (isPowerOfTen(b) && !isFact)
    return { lines: [{ reason: "digitsRight" }], picture: { kind: "places", before: a, after: answer } };
  if (scaleOf(a, b, answer) === 1) return exactly(a, b);
  if (scaleOf(b) > 1) {
    const [above, below] = [tidied(a * scaleOf(b)), tidied(b * scaleOf(b))];
    const maths = `${sumText(a, "÷", b)} = ${sumText(above, "÷", below)}`;
    return {
      lines: [{ reason: "scaleBoth", maths }, line("divideNow", above, "÷", below)],
      picture: lotsOf(answer, b),
    };
  }
  const scale = scaleOf(a, answer);
  return {
    lines: [
      line("withoutPoint", tidied(a * scale), "÷", b),
      line("pointBack", tidied(answer * scale), "÷", scale),
    ],
    picture: lotsOf(b, answer),
  };
}

export function withRemainder(a: number, b: number): Explanation {
  const [times, rest] = [Math.floor(a / b), a % b];
  const groups = times <= LARGEST_TABLE ? repeated(times, b) : [times * b];
  const way: WayToAnswer = {
    lines: [line("mostGroups", times, "×", b), line("leftOver", a, "−", times * b)],
    picture: { kind: "bar", whole: a, parts: rest > 0 ? [...groups, rest] : groups, shaded: groups.length },
  };
  return concluded(way, `${a} ÷ ${b} = ${times} r ${rest}`, `${times} r ${rest}`);
}
