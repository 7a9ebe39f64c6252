// Which kind of answer a list gives, where it cannot be worked out. The question's words are evidence too.
import { message } from "../../core/message.ts";
import { quote } from "../../core/outcome.ts";
import type { ListedQuestion } from "../../core/question-list.ts";
import { writeAnswer, type Answer, type Numeral } from "../answers/answer.ts";
import {
  folded,
  readAddress,
  readNumeral,
  readRemainder,
  readTime,
  withoutUnknown,
} from "../answers/typed.ts";
import { equal } from "../numbers/exact.ts";
import { LONGEST_ANSWER } from "../numbers/notation.ts";
import { ANSWER_LIMITS } from "../question-list.ts";
import { numberWithCapitalUnit } from "./capital-units.ts";
import { inAskedForm } from "./forms.ts";
import { givenNumber, type GivenNumber } from "./numbers.ts";
import type { DecimalMark } from "./tokens.ts";
import { Unreadable } from "./unreadable.ts";

type GivenAnswer = Omit<ListedQuestion, "text">;

/** `colour | color`. */
const BAR = /( \| |(?<=\p{L}{2})\|(?=\p{L}))/u;
const SPACED_SLASH = /( \/ )/;
/** `colour/color`, but not `km/h`. */
const TIGHT_SLASH = /(?<=\p{L}{3})\/(?=\p{L}{3})/u;
/** Beside such a slash, those of shorter words part them too: `he/she/they`. */
const SLASH_AMONG_WORDS = /(?<=\p{L})(\/)(?=\p{L})/u;

/** It has a bracket, or the first bar of `|x|`, that is not closed. */
function isOpen(text: string): boolean {
  const count = (signs: RegExp): number => text.match(signs)?.length ?? 0;
  return count(/[([]/g) > count(/[)\]]/g) || (/(?:^| )\|\S/.test(text) && count(/\|/g) % 2 === 1);
}

/** The bar of `P(A | B)` parts nothing. */
function cutAt(sign: RegExp, given: string): readonly string[] {
  const [first = "", ...pieces] = given.split(sign);
  const options = [first];
  for (let at = 0; at < pieces.length; at += 2) {
    const [last = "", between = "", next = ""] = [options.at(-1), pieces[at], pieces[at + 1]];
    const isInside = isOpen(last) && !isOpen([last, ...pieces.slice(at)].join(""));
    if (isInside) options.splice(-1, 1, last + between + next);
    else options.push(next);
  }
  return options.map((option) => option.trim()).filter(Boolean);
}

/** Too long to show whole, it is alternatives only if they are short or begin alike. Else the slash is in a sentence. */
function cutUnlessSentence(sign: RegExp, given: string): readonly string[] {
  const parts = cutAt(sign, given);
  const words = parts.map((part) => part.split(" "));
  const areAlike =
    words.every(({ length }) => length <= 4) || new Set(words.map(([first]) => first)).size === 1;
  return given.length <= LONGEST_ANSWER || areAlike ? parts : [given];
}

/** In `look for/after them` the slash may part only two words, so the whole phrase is shown, and is right too. */
function alternativesIn(given: string): readonly string[] {
  const options = cutAt(BAR, given).flatMap((option) => cutUnlessSentence(SPACED_SLASH, option));
  return options.flatMap((option) => {
    const parts = TIGHT_SLASH.test(option) ? cutUnlessSentence(SLASH_AMONG_WORDS, option) : [option];
    // A lone letter is a unit or an ending, as in `amigo/a/compañero/a`.
    if (parts.some((part) => part.length === 1)) return [option];
    const arePhrases = parts.length > 1 && parts.some((part) => part.includes(" "));
    return arePhrases && option.length <= LONGEST_ANSWER ? [option, ...parts] : parts;
  });
}

/** The base that the question ends by asking for, as in "255 in hex" and "the binary for 5". */
function baseAskedIn(text: string): Numeral["kind"] | undefined {
  const asked =
    /\b(?:in|into|to|as) (?:an? )?(?:\d+-bit )?(binary|hex|decimal|denary|base)(?:adecimal)?\b|\b(binary|hex)(?:adecimal)? (?:\w+ )?(?:for|of)\b/g;
  const [, target, source = target] = Array.from(text.toLowerCase().matchAll(asked)).at(-1) ?? [];
  if (/\bhow many\b|\bdecimal value|\bdenary value/i.test(text)) return undefined;
  return source === "binary" || source === "hex" ? source : undefined;
}

const PREFIXED = { hex: /^0x/i, binary: /^0b[01 ]{2,}$/i };

function numeralIn(text: string, given: string): Numeral | undefined {
  const stated = (["hex", "binary"] as const).find((kind) => PREFIXED[kind].test(given));
  const kind = baseAskedIn(text) ?? stated;
  const isPadded = /^0[01 ]{3,}$/.test(given) && /\b(?:binary|bits?|byte)\b/i.test(text);
  return kind || isPadded ? readNumeral(kind ?? "binary", given) : undefined;
}

function inParts(text: string, given: string): Answer | undefined {
  const isTime =
    /:\d\d\b|\d ?[ap]\.?m\.?$|\d Uhr$/i.test(given) && !/\bratio\b|\bsimpl(?:ify|est)\b/i.test(text);
  return (
    readRemainder(given) ??
    (isTime ? readTime(given) : undefined) ??
    (/^(?:(?:0|[1-9]\d*)\.){3}(?:0|[1-9]\d*)$/.test(given) ? readAddress(given) : undefined) ??
    numeralIn(text, given)
  );
}

/** In English, since Spanish answers "no" too. */
function asksYesOrNo(text: string): boolean {
  const isEnglish =
    /\b(?:is|are|am|was|were|do|does|did|can|could|will|would|should|has|have|the|true)\b/i.test(text);
  return isEnglish && !text.includes("¿") && /\S \S.*\?$|^(?:is|are|does|do|can) /i.test(text);
}

/** Comparisons, true or false, and yes or no. In a vocabulary list "yes" is a word to recall. */
function asOneOfFew(text: string, given: string): GivenAnswer | undefined {
  const pairs = [
    ["<", "=", ">"],
    ...(/\S \S/.test(text) ? [["True", "False"]] : []),
    ...(asksYesOrNo(text) ? [["Yes", "No"]] : []),
  ];
  for (const choices of pairs) {
    const answer = choices.find((choice) => folded(choice) === folded(given));
    if (answer) return { answer, kind: "choice", choices };
  }
  return undefined;
}

/** `£4.50 | 4.5` and `4 | four` are one number, which is taken in any of its forms. */
export function oneNumberAmong(given: string, mark: DecimalMark): GivenNumber | undefined {
  const options = alternativesIn(given).map(withoutUnknown);
  const numbers = options.flatMap((option) => givenNumber(option, mark) ?? []);
  const [first] = numbers;
  const isOne = first && numbers.every(({ value }) => equal(value, first.value));
  const hasOtherDigits = options.some((option) => /\d/.test(option) && !givenNumber(option, mark));
  return isOne && !hasOtherDigits ? (numbers.find(({ unit }) => unit) ?? first) : undefined;
}

/** Most keyboards have no key for them. */
function withoutLigatures(word: string): string {
  return word.replace(/œ/gi, "oe").replace(/æ/gi, "ae");
}

function asWords(given: readonly string[]): GivenAnswer {
  const options = [...given, ...given.map(withoutLigatures)];
  const distinct = options.filter(
    (option, at) => options.findIndex((other) => folded(other) === folded(option)) === at,
  );
  const [answer = "", ...alternatives] = distinct;
  if (distinct.some((word) => word.length > LONGEST_ANSWER))
    throw new Unreadable(
      "value",
      message("Its answer is too long to type. Shorten it to {limit} characters, or give choices.", {
        limit: LONGEST_ANSWER,
      }),
    );
  if (alternatives.length > ANSWER_LIMITS.alternatives)
    throw new Unreadable(
      "value",
      message("It has more than the limit of {limit} right answers.", {
        limit: ANSWER_LIMITS.alternatives + 1,
      }),
    );
  const untypable = distinct.find((word) =>
    /^[-–?_.…\s]*$|^[?_]|→|_{2}|\p{Extended_Pictographic}/u.test(folded(word)),
  );
  if (untypable !== undefined)
    throw new Unreadable(
      "value",
      message("{answer} is no answer that can be typed.", { answer: quote(untypable) }),
    );
  return { answer, kind: "word", ...(alternatives.length > 0 && { alternatives }) };
}

export function givenAnswer(text: string, given: string, mark: DecimalMark): GivenAnswer {
  const parts = inParts(text, given);
  if (parts?.kind && parts.kind !== "quantity") return { answer: writeAnswer(parts), kind: parts.kind };
  const number =
    givenNumber(given, mark) ?? oneNumberAmong(given, mark) ?? numberWithCapitalUnit(text, given, mark);
  if (!number && /\d\|.*\|/.test(given))
    throw new Unreadable("value", message("Its answer looks like choices. Say which of them is right."));
  // The 5p of "Simplify 2p + 3p" is no money.
  const isAlgebra = /^(?:simplify|expand|collect)\b/i.test(text) && /^[a-z][²³]?$/.test(number?.unit ?? "");
  if (!number || isAlgebra) return asOneOfFew(text, given) ?? asWords(alternativesIn(given));
  return { ...inAskedForm(text, number), ...(number.unit && { unit: number.unit }) };
}
