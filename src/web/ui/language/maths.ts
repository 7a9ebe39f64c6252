// Any question, answer or line of working, in the page's language and notation. No Classic may import this.
import { OWN_MONEY, type Quantity } from "../../../arithmetic/answers/answer.ts";
import { solve } from "../../../arithmetic/computing/forms/solve.ts";
import { showAnswer, type Question } from "../../../arithmetic/questions.ts";
import {
  moneySign,
  notationOf,
  writeGroups,
  writeMoney,
  writeRemainders,
  writeTimes,
  type Notation,
} from "../../../arithmetic/regions/notations.ts";
import { inDigits, writeSum } from "../../../arithmetic/regions/signs.ts";
import { problemOf } from "../../../arithmetic/syllabus/problems.ts";
import { choiceWording, unitWording } from "../../../arithmetic/wording/answers.ts";
import { bitWording } from "../../../arithmetic/wording/bits.ts";
import { withValues } from "../../../arithmetic/wording/forms.ts";
import { numberWording } from "../../../arithmetic/wording/numbers.ts";
import type { Message } from "../../../core/message.ts";
import type { PathStep } from "../../../core/path.ts";
import { notationRegion } from "./notation.ts";
import { showSum } from "./sums.ts";
import { translate } from "./words.ts";

/** What a text is part of. Only that tells bits from numbers, a time from a ratio, and our money from a teacher's. */
export type Source = Question | PathStep;

export function notation(): Notation {
  return notationOf(notationRegion());
}

export function isAboutBits(source: Source | undefined): boolean {
  return (source && ("answer" in source ? problemOf(source) : solve(source.example))) !== undefined;
}

/** Words that stand beside some maths, such as "Count to 5", in the same digits as that maths. */
export function inDigitsOf(source: Source | undefined, words: string): string {
  const local = notation();
  return local.hasArabicDigits && !isAboutBits(source) ? inDigits(words, local) : words;
}

function unitInWords(unit: string): string {
  return translate(unitWording(unit) ?? unit);
}

export function showUnit(answer: Quantity): string {
  const { unit = "" } = answer;
  return answer[OWN_MONEY] ? moneySign(unit, notation()) : unitInWords(unit);
}

/** A unit that follows a number or a gap. */
const UNIT = /(?<=[\d?_] )(?:[mck]?m|k?g|m?l|s|min|h|bits|bytes|nibbles|[kMGT]B|[KMGT]iB)(?= |$)/g;

/** With the region's units, remainders, times and money, but still with the digits and signs that came. */
export function withLocalUnits(text: string, source: Source | undefined): string {
  const answer = source && "answer" in source ? source.answer : undefined;
  const isStep = source !== undefined && !answer;
  const measured = writeRemainders(text.replace(UNIT, unitInWords), notation());
  const timed = isStep || answer?.kind === "time" ? writeTimes(measured, notation()) : measured;
  return isStep || (answer?.kind === "quantity" && answer[OWN_MONEY]) ? writeMoney(timed, notation()) : timed;
}

const MAY_BE_THOUSANDS = /(?<![\d.])[1-9]\d*\.\d{3}(?!\d)/;

/** Readers of lists rewrite a plain sum, but leave one with units or choices as it came, where 1.250 may be thousands. */
function isSum(text: string, question: Question | undefined): boolean {
  const bare = text.replace(UNIT, "").replace(/\p{Sc}|(?<=\d)p\b/gu, "");
  const isAsItCame = bare !== text || /[☐<>]/.test(text) || /choice|word/.test(question?.answer.kind ?? "");
  if (isAsItCame && MAY_BE_THOUSANDS.test(text)) return false;
  return !/(?![a-z])\p{L}|[a-z]{2}|[₂₆]|\d,\d|\.\d+\./u.test(bare.replaceAll(" of ", " "));
}

/** The arcade's own choices have words to translate, or numbers. Any other is a teacher's. */
function choiceKind(choice: string, question: Question): TextKind {
  const isOwn =
    isAboutBits(question) ||
    (question.answer.kind === "choice" && question.answer.choices.join() === "True,False");
  const wording = isOwn ? choiceWording(choice) : undefined;
  if (wording) return { kind: "words", wording, rest: "" };
  return numberWording(question.text) ? { kind: "sum" } : { kind: "verbatim" };
}

type TextKind =
  /** `rest` follows the words, as in `3/4 of 20 = 15`. */
  | { readonly kind: "words"; readonly wording: Message; readonly rest: string }
  | { readonly kind: "sum" | "bits" }
  /** A teacher wrote it, and it stays as it is. */
  | { readonly kind: "verbatim" };

/** Parts a question from what leads to its answer. */
export function askedAndRest(text: string): readonly [asked: string, rest: string] {
  const at = text.search(/ [=→] /);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at)];
}

export function kindOf(text: string, source: Source | undefined): TextKind {
  const question = source && "answer" in source ? source : undefined;
  const answer = question?.answer;
  if (question && answer?.kind === "choice" && answer.choices.includes(text))
    return choiceKind(text, question);
  const [asked, rest] = askedAndRest(text);
  if (isAboutBits(source) || bitWording(asked)) return { kind: "bits" };
  const wording = numberWording(asked);
  if (wording) return { kind: "words", wording, rest };
  if (/binary|hex|address/.test(answer?.kind ?? "")) return { kind: "verbatim" };
  const isAnswer = question !== undefined && text === showAnswer(question);
  // Beside a question that keeps its point, a decimal comma would make that point mean thousands.
  if (
    isAnswer &&
    MAY_BE_THOUSANDS.test(question.text) &&
    text !== question.text &&
    kindOf(question.text, question).kind === "verbatim"
  )
    return { kind: "verbatim" };
  return (isAnswer ? answer?.kind !== "word" : isSum(text, question))
    ? { kind: "sum" }
    : { kind: "verbatim" };
}

const RIGHT_TO_LEFT = /(?=\p{L})[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** Keeps a unit in Arabic letters from taking the numbers after it along. */
function withUnitsApart(sum: string): string {
  return sum.replace(/(?:(?=\p{L})\p{sc=Arabic}\p{M}*)+(?![\p{L}\p{M}]| \p{L})/gu, "$&\u200e");
}

/** A text that is ready to typeset. */
export interface Written {
  readonly text: string;
  readonly dir: "ltr" | "rtl";
  /** Gives each piece of it the region's digits and signs. */
  readonly finish: (piece: string) => string;
}

/** It goes by its letters, since words that have no translation are English. */
function sentence(words: string, rest: string): Pick<Written, "text" | "dir"> {
  if (!RIGHT_TO_LEFT.test(words)) return { text: words + rest, dir: "ltr" };
  return { text: words + rest.replace("→", "←").replace(/(?<=^ . ).+/, "\u2066$&\u2069"), dir: "rtl" };
}

/** Every number in Flippy Bit has Western digits, so that a decimal one is never in other digits than its bits. */
export function writtenBits(text: string): Omit<Written, "finish"> {
  const [asked, rest] = askedAndRest(text);
  const wording = bitWording(asked) ?? choiceWording(asked);
  const local = notation();
  if (wording) {
    const shown = withValues(wording, (value) => unitWording(value) ?? writeGroups(value, local));
    return sentence(translate(shown), rest);
  }
  const signed = text.replaceAll("×", local.times).replaceAll("÷", local.divide);
  return { text: withUnitsApart(writeGroups(signed, local).replace(UNIT, unitInWords)), dir: "ltr" };
}

export function written(text: string, source: Source | undefined): Written {
  const found = kindOf(text, source);
  switch (found.kind) {
    case "words":
      return { ...sentence(translate(found.wording), found.rest), finish: showSum };
    case "bits":
      return { ...writtenBits(text), finish: String };
    case "sum": {
      // A comma cannot both part numbers and stand within them.
      const parted = notation().point === "," && /\d\.\d/.test(text) ? text.replaceAll(", ", "; ") : text;
      return { text: withUnitsApart(withLocalUnits(parted, source)), dir: "ltr", finish: showSum };
    }
    case "verbatim":
      return RIGHT_TO_LEFT.test(/\p{L}/u.exec(text)?.[0] ?? "")
        ? { text: text.replace(/ → $/, " ← "), dir: "rtl", finish: String }
        : { text, dir: "ltr", finish: String };
  }
}

/** For a message's placeholder, or a picture under `dir="ltr"`. Elsewhere, use `Maths`. */
export function showMaths(text: string, source?: Source): string {
  const { text: whole, dir, finish } = written(text, source);
  // A placeholder takes its direction from its first letter.
  return (dir === "ltr" && RIGHT_TO_LEFT.test(whole) ? "\u200e" : "") + finish(whole);
}

/** For the picker, under `dir="ltr"`: a product, a division with a remainder, and a price. */
export function notationExample(region: string): string {
  const local = notationOf(region);
  const parts = ["6 × 7", writeRemainders("17 ÷ 5 = 3 r 2", local), writeMoney("£3.20", local)];
  return writeSum(withUnitsApart(parts.join(" | ")), local);
}
