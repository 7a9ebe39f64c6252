import { message } from "../../core/message.ts";
import { accept, quote, refuse, type Outcome } from "../../core/outcome.ts";
import { withoutUnknown } from "../answers/typed.ts";
import { isInWords, LONGEST_QUESTION } from "../numbers/notation.ts";
import { choicesOnLine, withChoices } from "./choices.ts";
import { oneNumberAmong } from "./given.ts";
import { unknownCommandIn, withoutLatex } from "./latex.ts";
import { givenNumber, isNumber } from "./numbers.ts";
import { splitAtAnswer, splitAtArrow, splitAtLabel } from "./splitting.ts";
import { readSum } from "./sums.ts";
import type { DecimalMark } from "./tokens.ts";
import type { Understood } from "./understood.ts";
import { attempt, Unreadable, wrongKey } from "./unreadable.ts";
import { noAnswer, readWords } from "./words.ts";

/** A sequence, a comparison, a symbol or a piece of algebra has no words, and is no sum either. */
function isOtherQuestion(typed: string, given: string | undefined): boolean {
  if (given === undefined) return false;
  const isSequence = /(?:[\d?_], ){2}/.test(typed);
  const hasSymbol = /(?![a-z])\p{L}|[<>≤≥]/u.test(typed.replace(/(?<=\d ?)X(?= ?\d)/g, ""));
  return isSequence || hasSymbol || (!givenNumber(given, ".") && /[a-wyz?_□☐]|x(?! ?\d)/.test(typed));
}

/** `3 + 4 = 8`, with the answer False. */
function readClaim(
  typed: string,
  given: string | undefined,
  mark: DecimalMark,
): Understood | Unreadable | undefined {
  if (!/^(?:true|false)$/i.test(given ?? "") || !typed.includes("=") || isInWords(typed)) return undefined;
  const sum = readSum(typed, undefined, mark);
  const answer = /^t/i.test(given ?? "") ? "True" : "False";
  const isKnown = sum instanceof Unreadable ? sum.fault === "key" : sum.key === "checked";
  const truth = sum instanceof Unreadable ? "False" : "True";
  if (isKnown && answer !== truth) return wrongKey(typed, truth, answer);
  return {
    text: typed,
    answer,
    kind: "choice",
    choices: ["True", "False"],
    key: isKnown ? "checked" : "trusted",
  };
}

function understand(typed: string, given: string | undefined, mark: DecimalMark): Understood | Unreadable {
  const claim = readClaim(typed, given, mark);
  if (claim) return claim;
  const sum = readSum(typed, given, mark);
  if (!(sum instanceof Unreadable)) return sum;
  const isTranslation =
    isNumber(typed) && given !== undefined && /\p{L}/u.test(given) && !givenNumber(given, mark);
  // "Find 3/4" and "What is 12?" are no sums once their words are gone, but they can be asked.
  const isNoSum =
    sum.fault === "spelling" ||
    isTranslation ||
    (sum.fault === "value" && given !== undefined && isInWords(typed) && !/\d.*[-+×x*÷/:].*\d/.test(typed));
  if (!isNoSum) return sum;

  const halves = given === undefined ? splitAtAnswer(typed) : undefined;
  const isWorded = isInWords(typed) || isTranslation || isOtherQuestion(typed, given);
  const whole = isWorded && !halves ? attempt(() => readWords(typed, given, mark)) : undefined;
  if (whole) return whole;
  const split = halves && understand(halves[0], halves[1], mark);
  if (split && (isWorded || !(split instanceof Unreadable) || split.fault !== "spelling")) return split;
  return isWorded
    ? noAnswer(typed)
    : new Unreadable(
        "spelling",
        message("{question} cannot be read. {reason}", { question: quote(typed), reason: sum.problem }),
      );
}

/** `1,250` is read both ways, and the answer or else the rest of the list says which was meant. */
function byEitherMark(
  typed: string,
  given: string | undefined,
  usual: DecimalMark | undefined,
): Understood | Unreadable {
  const [unclear] = /(?<![\d.,])[1-9]\d{0,2}[.,]\d{3}(?![.,]?\d)/.exec(`${typed} ${given ?? ""}`) ?? [];
  const first = understand(typed, given, usual ?? ".");
  if (!unclear) return first;
  const second = understand(typed, given, usual === "," ? "." : ",");
  if (first instanceof Unreadable) return "key" in second && second.key === "checked" ? second : first;
  const isSettled =
    usual ?? (first.key === "checked" || unclear.endsWith(",000") || second instanceof Unreadable);
  if (!(second instanceof Unreadable) && second.text === first.text && second.answer === first.answer)
    return first;
  const whole = unclear.replace(/\D/, "");
  const decimal = `${unclear}0`;
  return isSettled
    ? first
    : new Unreadable(
        "value",
        // For translators: As in “1,250” could be thousands or a decimal. Write 1250 or 1,2500.
        message("{number} could be thousands or a decimal. Write {whole} or {decimal}.", {
          number: quote(unclear),
          whole,
          decimal,
        }),
      );
}

/** With its answer, its choices and its markup. No pattern is slow on this much. */
const LONGEST_LINE = 1100;

const HOLDS_PICTURE = /\[(?:picture|table|formula)\]|<img [^<>]*\.(?:png|jpe?g|gif|svg|webp)|!\[[^\]]*\]\(/i;
const POINTS_AT_PICTURE =
  /\b(?:in|at|on|from) (?:the|this) (?:picture|diagram|image|photo)(?: below| above| shown|[.,?:]|$)|\bthis (?:picture|diagram|image|photo) (?:show|represent|depict)|\b(?:shown|pictured) (?:below|above)[.,?]|\b(?:underlined|highlighted) (?:digit|word|number)/i;

/** Where nothing else shows the decimal mark, English words do. */
const ENGLISH = /\b(?:the|what|how|than|round|double|half of|many|write)\b/i;

/** What a list says beside a question and its answer. */
export interface Context {
  /** The decimal mark of the rest of the list. */
  readonly usual?: DecimalMark | undefined;
  readonly choices?: readonly string[];
}

/** `x = 3` is 3, and so is `3 | three`. The answer `y = 2x` is whole. */
function bareAnswer(given: string): string {
  const number = given.includes("|") ? oneNumberAmong(given, ".") : undefined;
  if (number) return `${number.number} ${number.unit ?? ""}`.trim();
  const bare = withoutUnknown(given);
  return bare && (givenNumber(bare, ".") ?? given.startsWith("=")) ? bare : given;
}

function read(question: string, answer: string, context: Context): Understood | Unreadable {
  const { usual = ENGLISH.test(question) ? "." : undefined, choices = [] } = context;
  if (choices.length > 1) {
    const alone = (given: string | undefined): Understood | Unreadable =>
      question.length > LONGEST_QUESTION ? noAnswer(question) : byEitherMark(question, given, usual);
    return attempt(() => withChoices(question.replace(/[ =]+$/, ""), answer || undefined, choices, alone));
  }
  const [text, given] = (answer ? undefined : (splitAtArrow(question) ?? splitAtLabel(question))) ?? [
    question,
    answer,
  ];
  return byEitherMark(text, bareAnswer(given) || undefined, usual);
}

/** Reads one question, which may hold its own choices and answer. */
export function readQuestion(typed: string, given = "", context: Context = {}): Outcome<Understood> {
  const tooLong = refuse(
    message("It is longer than the limit of {limit} characters.", { limit: LONGEST_QUESTION }),
    "too-large",
  );
  if (Math.max(typed.length, given.length) > LONGEST_LINE) return tooLong;
  const onLine = context.choices?.length ? undefined : choicesOnLine(typed);
  const parts = onLine
    ? [onLine.question, given || onLine.answer, ...onLine.choices]
    : [typed, given, ...(context.choices ?? [])];
  const plain = parts.map((part) => withoutLatex(part).trim());
  const [question = "", answer = "", ...choices] = plain;
  if (question.length > 5 * LONGEST_QUESTION) return tooLong;
  if (POINTS_AT_PICTURE.test(question) || plain.some((part) => HOLDS_PICTURE.test(part)))
    return refuse(
      message("It needs a picture or other layout, which the games cannot show. Say it in words."),
    );
  const command = parts.map((part, at) => unknownCommandIn(part, plain[at] ?? "")).find(Boolean);
  if (command)
    return refuse(
      message("The LaTeX {command} cannot be shown. Write it in plain signs.", { command: quote(command) }),
    );

  const understood = read(question, answer, { usual: context.usual, choices: choices.filter(Boolean) });
  if (understood instanceof Unreadable)
    return question.length > LONGEST_QUESTION ? tooLong : refuse(understood.problem);
  if (understood.text === "") return refuse(message("It has no question."));
  return understood.text.length > LONGEST_QUESTION ? tooLong : accept(understood);
}
