// Questions in words. Their answer is trusted, unless the words only ask for a sum that is among them.
import { message, type Message } from "../../core/message.ts";
import { quote } from "../../core/outcome.ts";
import type { ListedQuestion } from "../../core/question-list.ts";
import { writeAnswer } from "../answers/answer.ts";
import { fromListed } from "../listed.ts";
import { equal, exact, type Exact } from "../numbers/exact.ts";
import { showAnswer } from "../questions.ts";
import { formAskedIn, writtenIn } from "./forms.ts";
import { givenAnswer } from "./given.ts";
import { givenNumber, written } from "./numbers.ts";
import { readSum } from "./sums.ts";
import { readNumber, type DecimalMark } from "./tokens.ts";
import type { Understood } from "./understood.ts";
import { Unreadable, wrongKey } from "./unreadable.ts";

function anyOf(words: string): string {
  return `(?:${words.replaceAll(" ", "|").replaceAll("_", " ")})(?![\\p{L}\\d])`;
}

/** Words that ask for a sum's value and change nothing about it. */
const NEUTRAL = anyOf(
  "what['’]s what which how_much is are the value result answer sum total product of to does do make makes equal " +
    "equals calculate compute evaluate work_out find solve for this following equation expression please can you tell " +
    "me get give your in_your_head mentally if when where in given that missing_number write convert express change " +
    "simplify reduce its lowest_terms simplest_form (?:as|to|into)_an?_(?:mixed_number|(?:improper_)?fraction|decimal|percent(?:age)?) " +
    "berechne rechne was wie_?viel ist sind ergibt calculer? combien font fait calcula ¿?cuánto es son quanto fa é bereken hoeveel wat",
);
const NAMES_UNKNOWN = String.raw`(?:find|for|of|is) [a-z](?=[.,:?]|$| (?:if|when|where|in|given)\b)`;
const OPENING = new RegExp(`^(?:(?:${NAMES_UNKNOWN}|${NEUTRAL})[.,:?!]? ?)+`, "iu");
const CLOSING = new RegExp(
  `(?:[.,?]? (?:${NAMES_UNKNOWN}|${NEUTRAL}))*(?:[.!]|(?<![-+×x*÷/=] ?) ?\\?)?$`,
  "iu",
);

function withoutNeutralWords(text: string): string {
  return text.replace(OPENING, "").replace(CLOSING, "");
}

/** "Simplify 6/8", "3/4 as a percentage" or "1/2 + 1/4 as a decimal". */
function converted(
  text: string,
  core: string,
  given: string | undefined,
  mark: DecimalMark,
): Understood | undefined {
  const form = formAskedIn(text);
  const isPercentage = /\b(?:as|to|into) a percent/i.test(text);
  const sum = (form ?? isPercentage) ? readSum(`0 + ${core}`, undefined, mark) : undefined;
  const share =
    sum && "key" in sum && !sum.unit && !core.includes("=") ? readNumber(sum.answer, ".") : undefined;
  if (!share) return undefined;
  const value: Exact = isPercentage ? exact(100n * share.top, share.bottom) : share;
  const truth = isPercentage ? `${written(value, "")}%` : writtenIn(form, value);
  if (given === undefined) return { text, ...givenAnswer(text, truth, "."), key: "worked out" };
  const claimed = givenNumber(given, mark);
  // A third has no end as a decimal, so a list that asks for one has rounded it.
  if (
    !claimed ||
    (truth.includes("/") && !claimed.number.includes("/") && (isPercentage || form === "decimal"))
  )
    return undefined;
  if (!equal(claimed.value, value)) throw wrongKey(core, truth, given);
  return { text, ...givenAnswer(text, isPercentage ? `${claimed.number}%` : given, mark), key: "checked" };
}

const BASES = { binary: 2, hex: 16 };

/** "255 in hex". The number may be in either of the other two bases. */
function checkNumeral(core: string, { kind, answer }: Omit<ListedQuestion, "text">): boolean {
  const [, digits] = /^(\d{1,12}) (?:in|into|to|as) (?:binary|hex|hexadecimal)$/i.exec(core) ?? [];
  if (!digits || (kind !== "binary" && kind !== "hex")) return false;
  const bases = (/^[01]+$/.test(digits) ? [10, 16, 2] : [10, 16]).filter((base) => base !== BASES[kind]);
  if (bases.some((base) => parseInt(digits, base) === parseInt(answer, BASES[kind]))) return true;
  throw wrongKey(
    core,
    writeAnswer({ kind, digits: Number(digits).toString(BASES[kind]).toUpperCase() }),
    answer,
  );
}

const SUM_AMONG_WORDS =
  /^(\D*?)((?:[(£$€]*\d[\d.,/]*\)*(?: ?[+×x*÷] ?| [-−–:] ))+[(£$€]*\d(?:[\d.,/]*\d)?\)*)(\D*)$/;
const CHANGES_THE_SUM =
  /round|estimat|approx|about|half|double|twice|triple|third|quarter|remain|digit|nearest|than|how many|missing|inverse|opposite|square|cube|root|factor|multiple|\bnot\b|wrong|mistake|area|perimeter|grid|array|next|left|each|one|two|three|four|five|ten|hundred|\b[a-z] ?=|\d[a-z]/i;

/** Other words may change what is asked, so a sum among them only raises a doubt. */
function warningFor(text: string, given: string, mark: DecimalMark): Message | undefined {
  const [, before = "", sum, after = ""] = SUM_AMONG_WORDS.exec(text) ?? [];
  if (
    !sum ||
    CHANGES_THE_SUM.test(`${before} ${after}`) ||
    /^(?:\p{L}|[ ]?[-+×÷=^²³])/u.test(after) ||
    !givenNumber(given, mark)
  )
    return undefined;
  const [checked, alone] = [readSum(sum, given, mark), readSum(sum, undefined, mark)];
  if (!(checked instanceof Unreadable) || checked.fault !== "key" || alone instanceof Unreadable)
    return undefined;
  // For translators: “Its” is a question’s. As in “6 × 7 is 42, but the list says 43.”
  return message("Check its answer: {sum} is {right}, but the list says {given}.", {
    sum: alone.text,
    right: showAnswer(fromListed(alone)),
    given,
  });
}

function warningOfPair(text: string, given: string): Message | undefined {
  const isEnglish = /\b(?:the|what|which|factors|numbers|coordinates)\b/i.test(text);
  const [, first, second] = /^(\d+),(\d\d?)$/.exec(given) ?? [];
  if (!isEnglish || !first || !second || /\d,\d/.test(text)) return undefined;
  const decimal = `${first}.${second}`;
  return message("Its answer was read as {decimal}. For two numbers, write {first} and {second}.", {
    decimal,
    first,
    second,
  });
}

/** Undefined if it has no answer, and none can be worked out. */
export function readWords(
  typed: string,
  given: string | undefined,
  mark: DecimalMark,
): Understood | undefined {
  const text = typed.replace(/[ =]+$/, "");
  const core = withoutNeutralWords(text);
  const conversion = converted(text, core, given, mark);
  if (conversion) return conversion;
  const isSolvedAlready = /^[a-z] ?= ?[-\d.,/]+$/.test(core);
  const sum = core === text || isSolvedAlready || formAskedIn(text) ? undefined : readSum(core, given, mark);
  if (sum instanceof Unreadable && sum.fault === "key") throw sum;
  // Left in the text, the sum's own answer would be shown with the question.
  if (sum && "key" in sum && (given !== undefined || sum.key === "worked out")) return { ...sum, text };
  if (given === undefined) return undefined;
  const answer = givenAnswer(text, given, mark);
  const warning = warningFor(text, given, mark) ?? warningOfPair(text, given);
  return {
    text,
    ...answer,
    key: checkNumeral(core, answer) ? "checked" : "trusted",
    ...(warning && { warning }),
  };
}

export function noAnswer(text: string): Unreadable {
  return new Unreadable(
    "value",
    text.includes("=")
      ? // For translators: Keep ->, which is what the teacher types.
        message(
          "{question} has no answer. Its equals sign is part of the question, so give the answer after ->.",
          { question: quote(text) },
        )
      : message(
          "{question} is no sum that can be worked out. Give its answer after =, or in a cell of its own.",
          { question: quote(text) },
        ),
  );
}
