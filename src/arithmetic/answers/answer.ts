import type { NumberForm } from "../../core/question-list.ts";
import { showExact, type Exact } from "../numbers/exact.ts";

/** Any equal number is right. */
interface PlainNumber extends Exact {
  readonly kind?: undefined;
}

/** A symbol, since it only says how to show an answer, and is no part of what is stored or hashed. */
export const OWN_MONEY = Symbol();

/** A number with a unit, a required form, or both. */
export interface Quantity {
  readonly kind: "quantity";
  readonly value: Exact;
  /** Without the unit: `4.70`, `1 3/4`. */
  readonly written: string;
  readonly unit?: string | undefined;
  readonly form?: NumberForm | undefined;
  /** The arcade chose its pounds or pence, and not a teacher, so a page may show another currency. */
  readonly [OWN_MONEY]?: true;
}

export interface Remainder {
  readonly kind: "remainder";
  readonly quotient: number;
  readonly remainder: number;
}

export interface Time {
  readonly kind: "time";
  /** As it is written, so 3 for 3:15 pm. */
  readonly hours: number;
  readonly minutes: number;
  readonly half: "am" | "pm" | undefined;
  /** As the 24-hour clock has it: 09:05. */
  readonly hasLeadingZero: boolean;
}

export interface Word {
  readonly kind: "word";
  /** The first is the one that is shown. */
  readonly accepted: readonly string[];
}

export interface Choice {
  readonly kind: "choice";
  readonly choices: readonly string[];
  readonly right: string;
}

export interface Numeral {
  readonly kind: "binary" | "hex";
  /** In capitals, with any zeros in front that are shown. */
  readonly digits: string;
}

export interface Address {
  readonly kind: "address";
  readonly octets: readonly number[];
}

export type Answer = PlainNumber | Quantity | Remainder | Time | Word | Choice | Numeral | Address;

export const CHOICE_LETTERS = "ABCDEF";

export function isCurrency(unit: string): boolean {
  return /^\p{Sc}$/u.test(unit);
}

function writeQuantity({ written, unit = "" }: Quantity): string {
  const number = written.replace("-", "−");
  if (isCurrency(unit) && unit !== "¢") return number.replace(/^−?/, (sign) => sign + unit);
  return /^(?:[%°¢].?|[pc]|)$/.test(unit) ? number + unit : `${number} ${unit}`;
}

function writeTime({ hours, minutes, half, hasLeadingZero }: Time): string {
  const clock = `${String(hours).padStart(hasLeadingZero ? 2 : 1, "0")}:${String(minutes).padStart(2, "0")}`;
  return half ? `${clock} ${half}` : clock;
}

/** As school writes it. */
export function writeAnswer(answer: Answer): string {
  switch (answer.kind) {
    case undefined:
      return showExact(answer);
    case "quantity":
      return writeQuantity(answer);
    case "remainder":
      return `${answer.quotient} r ${answer.remainder}`;
    case "time":
      return writeTime(answer);
    case "word":
      return answer.accepted[0] ?? "";
    case "choice":
      return answer.right;
    case "binary":
    case "hex":
      return answer.digits;
    case "address":
      return answer.octets.join(".");
  }
}
