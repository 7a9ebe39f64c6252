import { exact, type Exact } from "./exact.ts";

const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in order, in runs of ten. */
function westernDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** Rewrites what other keyboards and scripts type into ASCII. Not all of NFKC, which would turn 7² into 72. */
export function toAscii(text: string): string {
  if (/^\d+$/.test(text)) return text;
  return text
    .replace(/\p{Cf}/gu, "")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize("NFKC")}`)
    .replace(/(?![0-9])\p{Nd}/gu, westernDigit)
    .replace(/[\p{Pd}−˗⁻₋➖ー]/gu, "-")
    .replace(/[⁄∕]/g, "/")
    .replace(/[٫。·]/g, ".")
    .replace(/[،、]/g, ",")
    .replace(/[٬’]/g, "'")
    .replace(/\s+/g, " ")
    .trim();
}

/** Thousands in threes, or the Indian way: 1,00,000. */
const GROUPED = /^[1-9]\d{0,2}(?:([.,'])\d{2,3}(?=\1))*[.,']\d{3}$/;

function readWhole(text: string): bigint | undefined {
  if (/^\d+$/.test(text)) return BigInt(text);
  const marks = new Set(text.match(/\D/g));
  return marks.size === 1 && GROUPED.test(text) ? BigInt(text.replace(/\D/g, "")) : undefined;
}

function readDecimal(text: string): Exact | undefined {
  const [, before = "", mark, after = ""] = /^(.*)([.,])(\d*)$/.exec(text) ?? [];
  if (!mark || before.includes(mark) || before + after === "") return undefined;
  const whole = readWhole(before || "0");
  if (whole === undefined) return undefined;
  return exact(BigInt(String(whole) + after), BigInt(`1${"0".repeat(after.length)}`));
}

/** `1 1/2` is a mixed number; `1 200/100` cannot be one, so its space groups thousands. */
function readFraction(text: string): Exact | undefined {
  const [, above = "", below = ""] = /^([^/]+?) ?\/([^/]+)$/.exec(text) ?? [];
  const [top, bottom] = [above, below].map((part) => readWhole(part.replaceAll(" ", "")));
  if (top === undefined || !bottom) return undefined;
  const [, whole, part] = /^(\d+) ([1-9]\d*)$/.exec(above) ?? [];
  return whole && part && BigInt(part) < bottom
    ? exact(BigInt(whole) * bottom + BigInt(part), bottom)
    : exact(top, bottom);
}

function readUnsigned(text: string): readonly Exact[] {
  if (text.includes("/")) return [readFraction(text)].filter((value) => value !== undefined);
  const packed = text.replaceAll(" ", "");
  const whole = readWhole(packed);
  const decimal = readDecimal(packed);
  return [whole === undefined ? undefined : exact(whole), decimal].filter((value) => value !== undefined);
}

/**
 * Every number that the text can mean: none if it is no number, and two for the likes of `1,250`, which is
 * over a thousand in London and a little over one in Paris.
 */
export function readTypedNumber(text: string): readonly Exact[] {
  const [, sign, rest = ""] = /^([+-]?) ?(.*)$/.exec(toAscii(text)) ?? [];
  const readings = readUnsigned(rest);
  return sign === "-" ? readings.map(({ top, bottom }) => ({ top: -top, bottom })) : readings;
}
