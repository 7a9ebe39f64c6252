import { accept, quote, refuse, type Outcome } from "../../core/outcome.ts";
import { equal, showDecimal, showExact, type Exact } from "../exact.ts";
import type { ListedQuestion } from "../questions.ts";
import { readTypedNumber } from "../typed-number.ts";
import { parse, type Expression } from "./expression.ts";
import { respelled, withTimesSigns } from "./spelling.ts";
import { readNumber, tokensOf, type Mark } from "./tokens.ts";
import { QUESTION_LIMITS, Unreadable } from "./unreadable.ts";
import { countUnknowns, solve, valueOf } from "./value.ts";

export type { Mark };

export interface Understood extends ListedQuestion {
  /** `checked` when it was given and is right; `trusted` when it was given for a question in words. */
  readonly key: "worked out" | "checked" | "trusted";
}

const LONGEST_ANSWER = 20;

export function isNumber(text: string): boolean {
  return text.length <= QUESTION_LIMITS.characters && readTypedNumber(text).length > 0;
}

export function hasWords(text: string): boolean {
  return /\p{L}{2}/u.test(text.replace(/\bof\b|x/gi, " "));
}

/** `x = 3` and `= 3` are ways to write 3. */
function bare(given: string): string {
  return given.replace(/^(?:[a-z?] ?)?= ?/i, "");
}

function givenValue(given: string, mark: Mark): Exact {
  const value = readNumber(given, mark);
  if (value) return value;
  throw new Unreadable("value", `The answer ${quote(given)} is no number, and the game takes only numbers.`);
}

/** In the form of the given answer if there is one, or else of the question. */
function written(value: Exact, like: string): string {
  const text = ((like.includes("/") ? undefined : showDecimal(value)) ?? showExact(value)).replace("−", "-");
  if (text.length <= LONGEST_ANSWER) return text;
  throw new Unreadable("value", `Its answer is longer than the limit of ${LONGEST_ANSWER} characters.`);
}

/** A spreadsheet cuts a third off after some digits. */
function isRounded(given: string, value: Exact): boolean {
  const [, places = ""] = /[.,](\d{8,})$/.exec(given) ?? [];
  const off = Math.abs(Number(given.replace(",", ".")) - Number(value.top) / Number(value.bottom));
  return places !== "" && off <= Number(`1e-${Math.min(places.length, 12)}`);
}

function checked(text: string, value: Exact, givens: readonly string[], mark: Mark): Understood {
  const wrong = givens.find((given) => !equal(givenValue(given, mark), value) && !isRounded(given, value));
  const answer = written(value, wrong === undefined ? (givens[0] ?? text) : text);
  if (wrong === undefined) return { text, answer, key: givens.length > 0 ? "checked" : "worked out" };
  const truth = `${text.includes("=") ? `The answer to ${text}` : text} is ${answer.replace("-", "−")}`;
  throw new Unreadable("value", `${truth}, but the list says ${wrong}. Fix the answer or leave it empty.`);
}

function equation(left: Expression, right: Expression, givens: readonly string[], mark: Mark): Understood {
  const text = `${left.text} = ${right.text}`;
  if (new Set(text.replaceAll("of", "").match(/[a-z?]/g)).size > 1)
    throw new Unreadable("spelling", "It has more than one unknown.");
  const solution = solve(left, right) ?? (givens[0] === undefined ? undefined : givenValue(givens[0], mark));
  if (!solution)
    throw new Unreadable("value", "It may have several answers, or none. Give the one you want.");
  if (equal(valueOf(left, solution), valueOf(right, solution))) return checked(text, solution, givens, mark);
  throw new Unreadable(
    "value",
    `${givens[0] ?? "No number"} ${givens[0] ? "does not make" : "makes"} ${text} true.`,
  );
}

function asMaths(spelled: string, givens: readonly string[], mark: Mark): Understood {
  // A question mark after a whole question only asks it.
  const trimmed = spelled.replace(/([\d)%]) ?[?.]$/, "$1").replace(/^= ?| ?= ?$/g, "");
  const sides = (/^[^?]*= ?\?$/.test(trimmed) ? trimmed.replace(/ ?= ?\?$/, "") : trimmed).split(/ ?= ?/);
  const parsed = sides.map((side) =>
    parse(tokensOf(side.replace(/^(\d+)\/(\d+)$/, sides.length > 1 ? "$&" : "$1÷$2"), mark)),
  );
  const [left, right] = parsed;
  if (!left || parsed.length > 2) throw new Unreadable("spelling", "It has more than one equals sign.");
  const hasUnknown = parsed.some((side) => countUnknowns(side) > 0);
  if (right && hasUnknown) return equation(left, right, givens, mark);
  if (hasUnknown) throw new Unreadable("spelling", "It has an unknown, but nothing that it equals.");
  if (right) {
    const [first = "", second = ""] = sides;
    const isBackwards = isNumber(first) && !first.includes("/");
    const [asked, given] = isBackwards ? [second, first] : [first, second];
    if (!isNumber(given))
      throw new Unreadable("spelling", "Neither side is a number. Put ? where the answer goes.");
    return asMaths(asked, [given, ...givens], mark);
  }
  if (isNumber(left.text))
    throw new Unreadable("value", `${quote(left.text)} is only a number, not a question.`);
  return checked(left.text, valueOf(left), givens, mark);
}

function inWords(typed: string, given: string | undefined, mark: Mark): Understood {
  const [, before = typed, after] = given
    ? []
    : (/^(.*\S) ?= ?([^=]+)$/.exec(typed) ?? /^(.*\?) (.+)$/.exec(typed) ?? []);
  const answer = given ?? after;
  if (!answer)
    throw new Unreadable(
      "value",
      `${quote(typed)} is no sum that can be worked out. Give its answer after =.`,
    );
  return {
    text: before.replace(/ ?=$/, ""),
    answer: written(givenValue(answer, mark), answer),
    key: "trusted",
  };
}

function attempt(read: () => Understood): Understood | Unreadable {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}

function understand(typed: string, given: string | undefined, mark: Mark): Understood | Unreadable {
  const spelled = respelled(typed);
  const reading = (timesBeforeMinus: boolean): Understood | Unreadable =>
    attempt(() => asMaths(withTimesSigns(spelled, timesBeforeMinus), given ? [given] : [], mark));
  const asTimes = reading(true);
  const mayBeUnknown = /x ?-/.test(spelled) && !/ x -\S/.test(spelled) && /=./.test(spelled);
  const maths = asTimes instanceof Unreadable && mayBeUnknown ? reading(false) : asTimes;
  if (!(maths instanceof Unreadable) || maths.fault === "value") return maths;
  return hasWords(typed)
    ? attempt(() => inWords(typed, given, mark))
    : new Unreadable("spelling", `${quote(typed)} cannot be read. ${maths.message}`);
}

/** `1,250` is read both ways, and the answer or else the rest of the list says which was meant. */
function byEitherMark(
  typed: string,
  given: string | undefined,
  usual: Mark | undefined,
): Understood | Unreadable {
  const [unclear] = /(?<![\d.,])[1-9]\d{0,2}[.,]\d{3}(?![.,]?\d)/.exec(`${typed} ${given ?? ""}`) ?? [];
  const first = understand(typed, given, usual ?? ".");
  if (!unclear) return first;
  const second = understand(typed, given, usual === "," ? "." : ",");
  if (first instanceof Unreadable) return "key" in second && second.key === "checked" ? second : first;
  const isSettled =
    usual ?? (first.key === "checked" || unclear.endsWith(",000") || second instanceof Unreadable);
  const [whole, decimal] = [unclear.replace(/\D/, ""), `${unclear}0`];
  return isSettled
    ? first
    : new Unreadable(
        "value",
        `${quote(unclear)} could be thousands or a decimal. Write ${whole} or ${decimal}.`,
      );
}

/** Reads one question, which may hold its own answer. `usual` is the decimal mark of the rest of its list. */
export function readQuestion(question: string, answer = "", usual?: Mark): Outcome<Understood> {
  const [, typed = question, arrowed] =
    /^(.+?)(?: ?(?:→|->|=>) ?|(?<==.*), (?=[a-z?] ?= ?[^=]*$))(.+)$/.exec(
      question.slice(0, 2 * QUESTION_LIMITS.characters),
    ) ?? [];
  const tooLong = refuse(
    `It is longer than the limit of ${QUESTION_LIMITS.characters} characters.`,
    "too-large",
  );
  if (Math.max(question.length, answer.length) > QUESTION_LIMITS.characters + 2 * LONGEST_ANSWER)
    return tooLong;
  const [text, given] =
    answer || !isNumber(bare(arrowed ?? "")) ? [question, answer] : [typed, arrowed ?? ""];
  const read = byEitherMark(text, bare(given) || undefined, usual);
  if (read instanceof Unreadable) return refuse(read.message);
  return read.text.length > QUESTION_LIMITS.characters ? tooLong : accept(read);
}
