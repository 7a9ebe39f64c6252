// Each kind of answer, read as people type it. Teachers' files and pupils' answers go through the same readers.
import { lowered, POWER } from "../numbers/notation.ts";
import { readTypedNumber, toAscii } from "../numbers/typed-number.ts";
import type { Address, Numeral, Remainder, Time } from "./answer.ts";

/** `x = 3` and `= 3` are ways to write 3. */
export function withoutUnknown(text: string): string {
  return text.replace(/^\s*(?:[a-z?] ?)?= ?/i, "");
}

export interface Amount {
  /** As it was typed, in ASCII. */
  readonly number: string;
  readonly unit: string | undefined;
}

/** `£4.50`, `−£3`, `20%`, `8 cm` or a number alone. */
export function readAmount(text: string): Amount | undefined {
  const [, sign = "", before, digits = "", after] =
    /^(-?) ?(\p{Sc})? ?([-+\d.,][\d.,'/ ]*?) ?([\p{L}\p{Sc}%°][\p{L}²³23/°. ]*)?$/u.exec(
      toAscii(withoutUnknown(text)),
    ) ?? [];
  const number = sign + digits;
  return readTypedNumber(number).length > 0 && !(before && after)
    ? { number, unit: before ?? after }
    : undefined;
}

export function readRemainder(text: string): Remainder | undefined {
  const [, quotient, remainder] =
    /^(\d{1,12}),? ?(?:r|rem|remainder|rest|reste)\.? ?(\d{1,12})$/i.exec(toAscii(text)) ?? [];
  return remainder
    ? { kind: "remainder", quotient: Number(quotient), remainder: Number(remainder) }
    : undefined;
}

/** `3:15`, `3.15 p.m.`, `15h15`, `1515`, `3 pm` or `3`. */
export function readTime(text: string): Time | undefined {
  const [, hours, minutes = "0", letter] =
    /^([01]?\d|2[0-4])(?:[:.h ]?([0-5]\d))? ?(?:([ap])\.?(?:m\.?)?|o'?clock|uhr)?$/.exec(
      toAscii(text).toLowerCase(),
    ) ?? [];
  if (!hours || (letter && Number(hours) > 12)) return undefined;
  const half = (["am", "pm"] as const).find((one) => letter && one.startsWith(letter));
  return {
    kind: "time",
    hours: Number(hours),
    minutes: Number(minutes),
    half,
    hasLeadingZero: /^0\d/.test(hours),
  };
}

const NUMERALS = { binary: /^(?:0B|%)?([01]+)₂?$/, hex: /^(?:0X|[#&$])?([\dA-F]+)(?:H|₁₆)?$/ };

export function readNumeral(kind: Numeral["kind"], text: string): Numeral | undefined {
  const digits = NUMERALS[kind].exec(toAscii(text).replace(/[ _]/g, "").toUpperCase())?.[1];
  return digits ? { kind, digits } : undefined;
}

export function readAddress(text: string): Address | undefined {
  const parts = toAscii(text).split(/ ?[.,] ?/);
  const isAddress = parts.length === 4 && parts.every((part) => /^\d{1,3}$/.test(part) && Number(part) < 256);
  return isAddress ? { kind: "address", octets: parts.map(Number) } : undefined;
}

/**
 * What is left of a word without capitals, accents on Latin letters, spaces and a sentence's punctuation. `x²`, `x^2`
 * and `x2` are alike, while `10²` is not 102.
 */
export function folded(text: string): string {
  return toAscii(text.replace(new RegExp(POWER, "g"), (raised) => `^${lowered(raised)}`))
    .toLowerCase()
    .normalize("NFKD")
    .replace(/(?<=[a-z])\p{M}+/gu, "")
    .normalize()
    .replace(/(?<=\p{L})[‘`](?=\p{L})/gu, "'")
    .replace(/(?<=\p{L}{2})-(?=\p{L}{2})|(?<=\p{L})(?:[.,!?]+|\^(?=\d))|[¿¡"“”‘]|(?<!\d) | (?!\d)/gu, "");
}

/** A folded word without the marks that are easily left out: apostrophes, a list's commas, and a pair's brackets. */
export function unpunctuated(text: string): string {
  return folded(text)
    .replace(/^\((.*)\)$/, "$1")
    .replaceAll("'", "")
    .replace(/[,;]/g, " ");
}
