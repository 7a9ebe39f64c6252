// Numbers that a list gives as answers.
import { message } from "../../core/message.ts";
import { isCurrency } from "../answers/answer.ts";
import { readAmount, type Amount } from "../answers/typed.ts";
import { unitKey } from "../answers/units.ts";
import { showExact, type Exact } from "../numbers/exact.ts";
import { showDecimal } from "../numbers/decimal.ts";
import { LONGEST_QUESTION } from "../numbers/notation.ts";
import { ANSWER_LIMITS } from "../question-list.ts";
import { readTypedNumber } from "../numbers/typed-number.ts";
import { readNumber, type DecimalMark } from "./tokens.ts";
import { QUESTION_LIMITS, Unreadable } from "./unreadable.ts";

export function isNumber(text: string): boolean {
  return text.length <= LONGEST_QUESTION && readTypedNumber(text).length > 0;
}

const SYMBOL =
  /^(?:[%°]|° ?[CF]|\p{Sc}|[mcdk]?m[²³23]?|[mk]?g|[mc]?[lL]|[KkMGT]i?B|km\/h|m\/s|mph|[pchs]|min|ft|in|oz|lbs?)$/u;
const NOUN = /^\p{Ll}{3,}(?: \p{Ll}{3,})?\.?$/u;
/** These are part of the number, so 4 would be no answer to what has the answer `4 thousand`. */
const NUMBER_WORD =
  /^(?:ones?|two|three|four|five|six|seven|eight|nine|units|tens?|hundreds?|thousands?|[mb]illions?|dozen|hal[fv]|thirds?|quarters?|squared|cubed|.*(?<!mon|leng)ths?$)/;

export interface GivenNumber extends Amount {
  readonly value: Exact;
}

/** A number, with its unit if it has one. `3x` and `21st` are words. */
export function givenNumber(given: string, mark: DecimalMark): GivenNumber | undefined {
  const amount = given.length <= LONGEST_QUESTION ? readAmount(given) : undefined;
  const { number = "", unit } = amount ?? {};
  const isUnit =
    !unit ||
    SYMBOL.test(unit) ||
    (NOUN.test(unit) && !NUMBER_WORD.test(unit) && unit.length <= ANSWER_LIMITS.unit);
  // A pupil may leave a stray space in a number, but a list's `5, 7` is two numbers.
  const isSeveral = /[,.] \d|\d (?!\d{3}\b|\d+ ?\/)\d/.test(number);
  const value = isUnit && !isSeveral ? readNumber(number, mark) : undefined;
  if (!value) return undefined;
  const symbol =
    unit && unitKey(unit) === "%"
      ? "%"
      : unit?.replace(/(?<=m)[23]$/, (power) => (power === "2" ? "²" : "³"));
  return { number, unit: symbol?.replace(/\.$|(?<=°) /, ""), value };
}

function withinLimit(text: string): string {
  if (text.length <= QUESTION_LIMITS.answer) return text.replace("−", "-");
  throw new Unreadable(
    "value",
    message("Its answer is longer than the limit of {limit} characters.", { limit: QUESTION_LIMITS.answer }),
  );
}

/** With zeros at its end, up to this many places. */
export function padded(decimal: string, places: number): string {
  const [whole = "", part = ""] = decimal.split(".");
  return places > 0 && !decimal.includes("/") ? `${whole}.${part.padEnd(places, "0")}` : decimal;
}

/** As a fraction where `like` has one, and as money in whole pounds or with its pence. */
export function written(value: Exact, like: string, unit = ""): string {
  // In words, pounds may be a weight, so the list must have given the pence.
  const isMoney = isCurrency(unit) || (isCurrency(unitKey(unit)) && /[.,]\d\d$/.test(like));
  const decimal = like.includes("/") && !isMoney ? undefined : showDecimal(value);
  // As a fraction it would be too long, though the list's own decimal is not.
  if (!decimal && /^-?\d*[.,]\d+$/.test(like) && showExact(value).length > QUESTION_LIMITS.answer)
    throw new Unreadable("value", message("Its answer has too many decimal places. Round it."));
  return withinLimit(decimal ? padded(decimal, isMoney && value.bottom !== 1n ? 2 : 0) : showExact(value));
}

export function writtenMixed({ top, bottom }: Exact): string {
  const part = (top < 0n ? -top : top) % bottom;
  const whole = top / bottom;
  return withinLimit(whole && part ? `${whole} ${part}/${bottom}` : showExact({ top, bottom }));
}
