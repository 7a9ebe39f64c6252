import { message } from "../../core/message.ts";
import { quote } from "../../core/outcome.ts";
import { nth } from "../../core/nth.ts";
import { showExact, type Exact } from "../numbers/exact.ts";
import { showDecimal } from "../numbers/decimal.ts";
import { readTypedNumber } from "../numbers/typed-number.ts";
import { QUESTION_LIMITS, Unreadable } from "./unreadable.ts";

/** The decimal mark. It matters only for the likes of `1,250`. */
export type DecimalMark = "." | ",";

export interface Token {
  /** As it will be shown. */
  readonly text: string;
  readonly value?: Exact;
}

export function readNumber(text: string, mark: DecimalMark): Exact | undefined {
  const readings = readTypedNumber(text);
  if (readings.length === 0) return undefined;
  if (text.split("/").some((part) => part.replace(/\D/g, "").length > 2 * QUESTION_LIMITS.digits))
    throw new Unreadable("value", message("{number} has too many digits.", { number: quote(text) }));
  return nth(readings, text.includes(mark) ? readings.length - 1 : 0);
}

/** A tight slash between whole numbers makes a fraction, unless a power or root claims one of them. */
const FRACTION = /^(?:\d+ )?\d+\/\d+(?![\d.,]| ?\^)/;
const NUMBER = /^(?:\d{1,3}(?: \d{3})+(?![\d/])|\d+|(?=[.,]\d))(?:[.,']\d+)*/;
const SIGN = /^(?:of(?![a-z])|[a-z](?![a-z])|[-+×÷/^√%()?])/;

function numberToken(raw: string, mark: DecimalMark): Token {
  if (raw.split("/").some((part) => part.replace(/\D/g, "").length > QUESTION_LIMITS.digits))
    throw new Unreadable(
      "value",
      message("{number} has more than the limit of {limit} digits.", {
        number: quote(raw),
        limit: QUESTION_LIMITS.digits,
      }),
    );
  if (/\/0+$/.test(raw)) throw new Unreadable("value", message("Nothing can be divided by zero."));
  const value = readNumber(raw, mark);
  const [, top = 0, bottom = 1] = / (\d+)\/(\d+)/.exec(raw) ?? [];
  if (!value || Number(top) >= Number(bottom))
    throw new Unreadable("spelling", message("{number} is no number.", { number: quote(raw) }));
  return { value, text: raw.includes("/") ? raw : (showDecimal(value) ?? showExact(value)) };
}

export function tokensOf(text: string, mark: DecimalMark): Token[] {
  const tokens: Token[] = [];
  for (let rest = text.trim(); rest !== "";) {
    const isClaimed = /[√^/]-?$/.test(
      tokens
        .slice(-2)
        .map((token) => token.text)
        .join(""),
    );
    const [number] = (isClaimed ? null : FRACTION.exec(rest)) ?? NUMBER.exec(rest) ?? [];
    const [sign] = SIGN.exec(rest) ?? [];
    const raw = number ?? sign;
    if (!raw)
      throw new Unreadable(
        "spelling",
        message("{part} is not something that a sum can hold.", { part: quote(rest) }),
      );
    tokens.push(number ? numberToken(number, mark) : { text: raw });
    rest = rest.slice(raw.length).trim();
  }
  return tokens;
}
