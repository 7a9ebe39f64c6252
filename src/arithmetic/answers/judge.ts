import type { NumberForm } from "../../core/question-list.ts";
import { equal, exact, showExact, type Exact } from "../numbers/exact.ts";
import { readTypedNumber } from "../numbers/typed-number.ts";
import {
  CHOICE_LETTERS,
  isCurrency,
  type Answer,
  type Choice,
  type Quantity,
  type Time,
  type Word,
} from "./answer.ts";
import {
  folded,
  readAddress,
  readAmount,
  readNumeral,
  readRemainder,
  readTime,
  unpunctuated,
} from "./typed.ts";
import { unitKey } from "./units.ts";

/** Neither of the last two is a mistake: one is no answer of this kind, and the other is written in another way. */
export type Judgement = "right" | "wrong" | "unreadable" | "other-form";

function rightIf(isRight: boolean): Judgement {
  return isRight ? "right" : "wrong";
}

function isInForm(form: NumberForm | undefined, typed: string, { value, written }: Quantity): boolean {
  const [, whole, top = "", bottom] = /(?:(\d+) )?(\d+) ?\/ ?(\d+)$/.exec(typed) ?? [];
  const hasPoint = /[.,]\d{1,2}$|[.,]\d{4,}$/.test(typed) || (!bottom && value.bottom !== 1n);
  switch (form) {
    case undefined:
      return true;
    case "lowest":
      return bottom ? BigInt(bottom) === value.bottom && value.bottom !== 1n : !hasPoint;
    case "mixed":
      return whole !== undefined && Number(top) < Number(bottom);
    case "fraction":
      return bottom !== undefined && whole === undefined;
    case "same-bottom":
      return written.endsWith(`/${bottom ?? ""}`);
    case "decimal":
      return bottom === undefined;
    case "rounded":
      return !bottom && (!written.includes(".") || placesOf(typed) === placesOf(written));
  }
}

export function placesOf(number: string): number {
  return /[.,](\d+)$/.exec(number)?.[1]?.length ?? 0;
}

/** It has more places than the answer, and would round to it. */
function isUnrounded({ top, bottom }: Exact, { value, written }: Quantity): boolean {
  const scale = BigInt(`1${"0".repeat(placesOf(written))}`);
  const off = 2n * scale * (top * value.bottom - value.top * bottom) * (top < 0n ? -1n : 1n);
  return -bottom * value.bottom <= off && off < bottom * value.bottom;
}

function judgeQuantity(answer: Quantity, typed: string): Judgement {
  const { value, unit, form } = answer;
  const amount = readAmount(typed);
  if (!amount) return "unreadable";
  // 470p may be £4.70, and saying so gives nothing away where it is not.
  if (amount.unit && unitKey(amount.unit) !== unitKey(unit ?? "")) return unit ? "other-form" : "unreadable";
  const readings = readTypedNumber(amount.number);
  if (readings.some((reading) => equal(reading, value)))
    return isInForm(form, amount.number, answer) ? "right" : "other-form";
  const isShare = (reading: Exact): boolean =>
    unit === "%" && !amount.unit && equal(exact(reading.top * 100n, reading.bottom), value);
  const isInPence = (reading: Exact): boolean =>
    isCurrency(unit ?? "") && !amount.unit && equal(exact(reading.top, reading.bottom * 100n), value);
  const isNear = readings.some(
    (reading) =>
      isShare(reading) || isInPence(reading) || (form === "rounded" && isUnrounded(reading, answer)),
  );
  return isNear ? "other-form" : "wrong";
}

function hourOfDay({ hours, half }: Time): number {
  return half ? (hours % 12) + (half === "pm" ? 12 : 0) : hours % 24;
}

function judgeTime(answer: Time, typed: Time | undefined): Judgement {
  if (!typed) return "unreadable";
  if (typed.minutes !== answer.minutes || typed.hours % 12 !== answer.hours % 12) return "wrong";
  const namesHalf = (time: Time): boolean =>
    time.half !== undefined || time.hasLeadingZero || time.hours === 0 || time.hours > 12;
  if (namesHalf(answer) && namesHalf(typed) && hourOfDay(answer) !== hourOfDay(typed)) return "wrong";
  const isOnSameClock = namesHalf(answer) ? typed.half === answer.half : true;
  return isOnSameClock && typed.hours === answer.hours ? "right" : "other-form";
}

function judgeWord({ accepted }: Word, typed: string): Judgement {
  const isAlike = (fold: (text: string) => string): boolean =>
    [[typed], typed.split("/")].some((words) =>
      words.every((word) => accepted.some((one) => fold(one) === fold(word))),
    );
  if (!typed.trim()) return "unreadable";
  if (isAlike(folded)) return "right";
  return isAlike(unpunctuated) ? "other-form" : "wrong";
}

/** A choice that is typed out comes before one that is named by its letter. `B)` is always the letter. */
export function choiceNamed({ choices }: Choice, typed: string): string | undefined {
  const text = typed.trim();
  const lettered = /^[a-f][.)]?$/i.test(text)
    ? choices[CHOICE_LETTERS.indexOf(text.charAt(0).toUpperCase())]
    : undefined;
  if (lettered && text.endsWith(")")) return lettered;
  const valueOf = (choice: string): string | undefined =>
    readTypedNumber(readAmount(choice)?.number ?? "")
      .map(showExact)
      .at(-1);
  const onlyOne = (isIt: (choice: string) => boolean): string | undefined => {
    const [found, another] = choices.filter(isIt);
    return another === undefined ? found : undefined;
  };
  return (
    onlyOne((choice) => choice === text) ??
    onlyOne((choice) => folded(choice) === folded(text)) ??
    lettered ??
    onlyOne((choice) => readTypedNumber(text).length > 0 && valueOf(choice) === valueOf(text))
  );
}

export function judge(answer: Answer, typed: string): Judgement {
  switch (answer.kind) {
    case undefined: {
      const readings = readTypedNumber(typed);
      return readings.length === 0
        ? "unreadable"
        : rightIf(readings.some((reading) => equal(reading, answer)));
    }
    case "quantity":
      return judgeQuantity(answer, typed);
    case "remainder": {
      const read =
        readRemainder(typed) ?? (answer.remainder === 0 ? readRemainder(`${typed} r 0`) : undefined);
      return read
        ? rightIf(read.quotient === answer.quotient && read.remainder === answer.remainder)
        : "unreadable";
    }
    case "time":
      return judgeTime(answer, readTime(typed));
    case "word":
      return judgeWord(answer, typed);
    case "choice": {
      const choice = choiceNamed(answer, typed);
      return choice === undefined ? "unreadable" : rightIf(choice === answer.right);
    }
    case "binary":
    case "hex": {
      const digits = readNumeral(answer.kind, typed)?.digits;
      return digits ? rightIf(digits.replace(/^0+/, "") === answer.digits.replace(/^0+/, "")) : "unreadable";
    }
    case "address": {
      const octets = readAddress(typed)?.octets;
      return octets ? rightIf(octets.join() === answer.octets.join()) : "unreadable";
    }
  }
}
