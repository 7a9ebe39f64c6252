import { message } from "../../core/message.ts";
import { quote } from "../../core/outcome.ts";
import { exact, type Exact } from "../numbers/exact.ts";
import { raised } from "../numbers/notation.ts";
import type { Operator } from "../questions.ts";
import type { Token } from "./tokens.ts";
import { QUESTION_LIMITS, Unreadable } from "./unreadable.ts";

/** Each part carries its own text, as school writes it. */
export type Expression = { readonly text: string } & (
  | { readonly kind: "number"; readonly value: Exact }
  | { readonly kind: "unknown" }
  | { readonly kind: "root"; readonly of: Expression }
  | { readonly kind: "power"; readonly of: Expression; readonly exponent: number }
  | { readonly kind: Operator; readonly left: Expression; readonly right: Expression }
);

/** The tokens that are still to be read. */
type UnreadTokens = Token[];

function constant(value: bigint): Expression {
  return { kind: "number", value: exact(value), text: "" };
}

function take(rest: UnreadTokens, ...signs: readonly string[]): string | undefined {
  return signs.includes(rest[0]?.text ?? "") ? rest.shift()?.text : undefined;
}

function unexpected([token]: UnreadTokens): Unreadable {
  return new Unreadable(
    "spelling",
    // For translators: {part} is a number or sign in a sum that a teacher typed.
    // For translators: “It” is a sum that a teacher typed, such as “3 +”.
    token ? message("{part} is out of place.", { part: quote(token.text) }) : message("It stops too soon."),
  );
}

function deeper(depth: number): number {
  if (depth < QUESTION_LIMITS.nesting) return depth + 1;
  throw new Unreadable(
    "value",
    message("It nests more than the limit of {limit} brackets and signs.", {
      limit: QUESTION_LIMITS.nesting,
    }),
  );
}

function primary(rest: UnreadTokens, depth: number): Expression {
  const { text = "", value } = rest[0] ?? {};
  if (value ?? /^[a-z?]$/.test(text)) {
    rest.shift();
    return value ? { kind: "number", value, text } : { kind: "unknown", text };
  }
  if (take(rest, "√")) {
    const of = primary(rest, deeper(depth));
    return { kind: "root", of, text: `√${of.text.replace(/^\(([\d.]+)\)$/, "$1")}` };
  }
  if (!take(rest, "(")) throw unexpected(rest);
  const inner = sum(rest, deeper(depth));
  if (!take(rest, ")"))
    throw rest[0] ? unexpected(rest) : new Unreadable("spelling", message("A bracket is not closed."));
  return { ...inner, text: `(${inner.text})` };
}

function exponentOf(rest: UnreadTokens): number {
  const [opened, minus] = [take(rest, "("), take(rest, "-")];
  const { value } = rest.shift() ?? {};
  if (value?.bottom === 1n && value.top <= QUESTION_LIMITS.exponent && (!opened || take(rest, ")")))
    return Number(minus ? -value.top : value.top);
  throw new Unreadable(
    "spelling",
    message("A power must be a whole number, up to {limit}.", { limit: QUESTION_LIMITS.exponent }),
  );
}

function withPower(rest: UnreadTokens, depth: number): Expression {
  const of = primary(rest, depth);
  if (take(rest, "%")) return { kind: "÷", left: of, right: constant(100n), text: `${of.text}%` };
  if (!take(rest, "^")) return of;
  const exponent = exponentOf(rest);
  return { kind: "power", of, exponent, text: of.text + raised(String(exponent)) };
}

/** School never writes two signs side by side, so a minus that follows one gets brackets. */
function signed(rest: UnreadTokens, depth: number, followsSign: boolean): Expression {
  const sign = take(rest, "-", "+");
  const right = withPower(rest, depth);
  if (sign !== "-") return right;
  return { kind: "−", left: constant(0n), right, text: followsSign ? `(−${right.text})` : `−${right.text}` };
}

function joined(kind: Operator, left: Expression, sign: string, right: Expression): Expression {
  return { kind, left, right, text: left.text + sign + right.text };
}

function product(rest: UnreadTokens, depth: number, followsSign: boolean): Expression {
  let left = signed(rest, depth, followsSign);
  for (let hasDivided = false; ;) {
    const sign = take(rest, "×", "÷", "/", "of");
    const isImplied = !sign && /^[a-z(√]$/.test(rest[0]?.text ?? "");
    if (!sign && !isImplied) return left;
    const endsInFraction = /\/\d+$/.test(left.text) && rest[0]?.text === "(";
    if ((hasDivided && sign === "of") || (isImplied && (hasDivided || endsInFraction)))
      throw new Unreadable("value", message("People disagree about what is divided here. Add brackets."));
    hasDivided = sign === "÷" || sign === "/";
    const right = signed(rest, depth, true);
    const isFraction = sign === "/" && /^(?:[a-z?]\/\d+|\d+\/[a-z?])$/.test(`${left.text}/${right.text}`);
    const spaced = sign ? ` ${hasDivided ? "÷" : sign} ` : "";
    left = joined(hasDivided ? "÷" : "×", left, isFraction ? "/" : spaced, right);
  }
}

function sum(rest: UnreadTokens, depth: number): Expression {
  let left = product(rest, depth, false);
  for (let sign = take(rest, "+", "-"); sign; sign = take(rest, "+", "-")) {
    const kind = sign === "+" ? "+" : "−";
    left = joined(kind, left, ` ${kind} `, product(rest, depth, true));
  }
  return left;
}

export function parse(tokens: readonly Token[]): Expression {
  const rest = [...tokens];
  const expression = sum(rest, 0);
  if (rest.length > 0) throw unexpected(rest);
  return expression;
}
