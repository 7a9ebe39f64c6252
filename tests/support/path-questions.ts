// Works out the path's questions, and checks the lines of explanations, from their text alone and without any code of the arcade.
import { compiled, evaluate } from "./evaluate.ts";

const SIZES: Record<string, number> = {
  mm: 1,
  cm: 10,
  m: 1000,
  km: 1e6,
  g: 1,
  kg: 1000,
  ml: 1,
  l: 1000,
  s: 1 / 60,
  min: 1,
  h: 60,
  p: 0.01,
};

/** Times are in minutes, and money in pounds. */
function plain(text: string): string {
  return text
    .replace(/●+/g, ({ length }) => String(length))
    .replace(/(\d+):(\d\d)/g, "($1 × 60 + $2)")
    .replace(
      /(\d+) ?(mm|cm|km|kg|ml|min|[mglshp])\b/g,
      (_, count: string, unit: string) => `(${count} × ${SIZES[unit]})`,
    )
    .replace(/(\d+) (\d+\/\d+)/g, "($1 + $2)")
    .replaceAll("£", "");
}

export function sizeOf(text: string, unknown = NaN): number {
  return compiled(plain(text))(unknown);
}

export function isClose(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-12 * Math.max(1e3, Math.abs(a));
}

const numbersIn = (text: string): number[] => plain(text).match(/\d+/g)!.map(Number);

/** As a pupil would type it. Undefined for a plain sum. */
export function pathAnswerTo(text: string): string | undefined {
  const [a = 0, b = 0, c = 0] = numbersIn(text);
  const [, from, to] = /^\d+ (\w+) = \? (\w+)$/.exec(text) ?? [];
  if (from) return String(Math.round((a * SIZES[from]!) / SIZES[to!]!));
  if (text.startsWith("More")) return text.slice(6, -1).split(" or ")[a > b ? 0 : 1];
  if (text.endsWith(", ?")) return String(c + b - a);
  if (text.includes("tens")) return String(10 * a + b);
  if (text.includes("☐")) return a === b ? "=" : a < b ? "<" : ">";
  if (text.startsWith("Round")) return String(Math.round(a / b) * b);
  if (text.endsWith("r ?")) return `${(a - (a % b)) / b} r ${a % b}`;
  if (text.endsWith("decimal")) return String(a / b);
  if (text.includes("= ?/")) return String((a * c) / b);
  if (text.startsWith("Simplify")) {
    const divisor = Array.from({ length: a }, (_, less) => a - less).find(
      (one) => a % one === 0 && b % one === 0,
    )!;
    return `${a / divisor}/${b / divisor}`;
  }
  if (text.includes(":"))
    return new Date(sizeOf(text) * 60_000).toISOString().slice(11, 16).replace(/^0/, "");
  if (text.endsWith("p")) return String(Math.round(100 * sizeOf(text)));
  return /[●£]/.test(text) ? String(Number(evaluate(plain(text)).toFixed(2))) : undefined;
}

/** `unknown` stands for its `x` or `?`. */
export function isTrue(maths: string, unknown: number): boolean | undefined {
  const [, whole, divisor, times = 0, rest = 0] =
    /^(\d+) ÷ (\d+) = (\d+) r (\d+)$/.exec(maths)?.map(Number) ?? [];
  if (divisor) return times * divisor + rest === whole && rest < divisor;
  const [, left, sign, right] = /^(.+) ([=<>≈]) (.+)$/.exec(maths) ?? [];
  if (!sign) {
    // A count goes in equal steps, from the number before its arrow or else from zero.
    const said = numbersIn(maths.includes("→") ? maths : `0 ${maths}`);
    return said
      .slice(1)
      .every((number, at) => number - said[at]! === said[1]! - said[0]! && number !== said[at]);
  }
  const [a, b] = [sizeOf(left!, unknown), sizeOf(right!, unknown)];
  if (sign === "≈") return [10, 100].some((to) => Math.round(a / to) * to === b);
  return { "=": isClose(a, b), "<": a < b, ">": a > b }[sign];
}
