// Writing lines about numbers that are small enough for a float to hold exactly, once it is rounded.
import { upTo } from "../../core/nth.ts";
import type { Operator } from "../questions.ts";
import type { Line } from "./explanation.ts";
import type { Reason } from "./reasons.ts";

const MOST_PLACES = 6;

export function tidied(value: number): number {
  return Number(value.toFixed(MOST_PLACES)) + 0;
}

export function shown(value: number): string {
  return String(tidied(value)).replace("-", "−");
}

export function worked(a: number, sign: Operator, b: number): number {
  return tidied({ "+": a + b, "−": a - b, "×": a * b, "÷": a / b }[sign]);
}

/** School never writes two signs side by side. */
export function afterSign(number: string): string {
  return number.startsWith("−") ? `(${number})` : number;
}

export function sumText(a: number, sign: Operator, b: number): string {
  return `${shown(a)} ${sign} ${afterSign(shown(b))}`;
}

export function line(reason: Reason, a: number, sign: Operator, b: number): Line {
  return { reason, maths: `${sumText(a, sign, b)} = ${shown(worked(a, sign, b))}` };
}

/** `4 → 5, 6, 7`. From zero, it is just the numbers that are said. */
export function counting(reason: Reason, from: number, steps: number, stride = 1): Line {
  const said = upTo(steps).map((step) => from + (step + 1) * stride);
  return { reason, maths: from === 0 ? said.join(", ") : `${from} → ${said.join(", ")}` };
}

function tenTo(power: number): number {
  return Number(`1e${power}`);
}

/** What makes all of these whole: 1, 10, 100 or 1000. */
export function scaleOf(...values: readonly number[]): number {
  return tenTo(Math.max(...values.map((value) => shown(value).split(".")[1]?.length ?? 0)));
}

/** The place of the first digit that is not zero: 100 for 345, and 0.1 for 0.25. */
export function placeOf(value: number): number {
  return tenTo(Number(value.toExponential().split("e")[1]));
}

export function roundedDown(value: number, place: number): number {
  return tidied(Math.floor(Number((value / place).toPrecision(14))) * place);
}

/** 345 as 300, 40 and 5. The last part has all that the others leave. */
export function placeParts(value: number, most = 3): readonly number[] {
  const place = placeOf(value);
  const first = roundedDown(value, place);
  return most === 1 || first === value ? [value] : [first, ...placeParts(tidied(value - first), most - 1)];
}

export function isPowerOfTen(value: number): boolean {
  return /^10+$/.test(String(value));
}

export function total(reason: Reason, parts: readonly number[]): Line {
  return {
    reason,
    maths: `${parts.map(shown).join(" + ")} = ${shown(parts.reduce((sum, part) => sum + part))}`,
  };
}

export function repeated(count: number, part: number): readonly number[] {
  return upTo(count).map(() => part);
}
