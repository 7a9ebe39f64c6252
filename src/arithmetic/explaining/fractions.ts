import { exact, showExact } from "../numbers/exact.ts";
import type { Operator } from "../questions.ts";
import { concluded, type Explanation, type Line, type Picture, type WayToAnswer } from "./explanation.ts";
import { afterSign, line, shown, sumText } from "./lines.ts";

/** With its text as it was asked, which may be a mixed or a whole number. */
export interface Fraction {
  readonly text: string;
  readonly top: number;
  readonly bottom: number;
}

const MOST_PARTS = 24;

function strips(...fractions: readonly (readonly [number, number])[]): Picture | undefined {
  const fits = fractions.every(
    ([top, bottom]) => top >= 0 && top <= bottom && bottom > 0 && bottom <= MOST_PARTS,
  );
  return fits ? { kind: "strips", fractions } : undefined;
}

function over(top: number, bottom: number): string {
  return `${shown(top * Math.sign(bottom))}/${Math.abs(bottom)}`;
}

function lowest(top: number, bottom: number): string {
  return showExact(exact(BigInt(top * Math.sign(bottom)), BigInt(Math.abs(bottom))));
}

function simplified(top: number, bottom: number): readonly Line[] {
  const text = over(top, bottom);
  return lowest(top, bottom) === text
    ? []
    : [{ reason: "simplify", maths: `${text} = ${lowest(top, bottom)}` }];
}

function counted(a: Fraction, sign: "+" | "−", b: Fraction): WayToAnswer {
  const bottom = a.bottom * Number(exact(BigInt(a.bottom), BigInt(b.bottom)).bottom);
  const [first, second] = [(a.top * bottom) / a.bottom, (b.top * bottom) / b.bottom];
  const top = sign === "+" ? first + second : first - second;
  const renamed = ({ text }: Fraction, parts: number): readonly Line[] =>
    text === over(parts, bottom) ? [] : [{ reason: "rename", maths: `${text} = ${over(parts, bottom)}` }];
  const renaming = [...renamed(a, first), ...renamed(b, second)];
  const whole: Line = {
    reason: renaming.length > 0 ? "countParts" : "writeFraction",
    maths: `${over(first, bottom)} ${sign} ${afterSign(over(second, bottom))} = ${over(top, bottom)}`,
  };
  return {
    lines: [
      ...(renaming.length > 0 ? renaming : [line("countParts", first, sign, second)]),
      whole,
      ...simplified(top, bottom),
    ],
    picture: strips(
      ...[a, b].filter((one) => one.bottom !== bottom).map((one) => [one.top, one.bottom] as const),
      [first, bottom],
      [second, bottom],
      [top, bottom],
    ),
  };
}

/** Of two whole numbers. */
export function divisionAsFraction(a: number, b: number): WayToAnswer {
  const written: Line = { reason: "writeFraction", maths: `${sumText(a, "÷", b)} = ${over(a, b)}` };
  return { lines: [{ reason: "asFraction" }, written, ...simplified(a, b)] };
}

export function withFractions(a: Fraction, sign: Operator, b: Fraction): WayToAnswer {
  if (sign === "+" || sign === "−") return counted(a, sign, b);
  const [top, bottom] =
    sign === "×" ? [a.top * b.top, a.bottom * b.bottom] : [a.top * b.bottom, a.bottom * b.top];
  const flipped = `${over(a.top, a.bottom)} × ${afterSign(over(b.bottom, b.top))}`;
  const lines: readonly Line[] =
    sign === "×"
      ? [line("multiplyTops", a.top, "×", b.top), line("multiplyBottoms", a.bottom, "×", b.bottom)]
      : [
          { reason: "flip", maths: `${a.text} ÷ ${afterSign(b.text)} = ${flipped}` },
          { reason: "multiplyNow", maths: `${flipped} = ${over(top, bottom)}` },
        ];
  return { lines: [...lines, ...simplified(top, bottom)], picture: strips([top, bottom]) };
}

/** `2/3 = ?/12`. */
export function equivalent(top: number, bottom: number, wanted: number): Explanation | undefined {
  const times = wanted / bottom;
  if (!Number.isInteger(times)) return undefined;
  return {
    lines: [line("bottomGrows", bottom, "×", times), line("topToo", top, "×", times)],
    picture: strips([top, bottom], [top * times, wanted]),
    answer: String(top * times),
  };
}

export function simplifying(top: number, bottom: number): Explanation | undefined {
  const divisor = bottom / Number(exact(BigInt(top), BigInt(bottom)).bottom);
  if (divisor === 1) return undefined;
  const way: WayToAnswer = {
    lines: [line("divideTop", top, "÷", divisor), line("divideBottom", bottom, "÷", divisor)],
    picture: strips([top, bottom], [top / divisor, bottom / divisor]),
  };
  return concluded(way, `${top}/${bottom} = ${lowest(top, bottom)}`, lowest(top, bottom));
}

/** Tenths or hundredths. */
export function asDecimal(top: number, bottom: number): Explanation {
  const way: WayToAnswer = {
    lines: [{ reason: bottom === 10 ? "tenthsPlace" : "hundredthsPlace" }],
    picture: strips([top, bottom]) ?? { kind: "places", before: top, after: top / bottom },
  };
  return concluded(way, `${top}/${bottom} = ${shown(top / bottom)}`, shown(top / bottom));
}
