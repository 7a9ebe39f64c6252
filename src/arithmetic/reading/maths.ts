// Sums and equations that hold only numbers, signs and an unknown.
import { message } from "../../core/message.ts";
import { quote } from "../../core/outcome.ts";
import { equal, exact, type Exact } from "../numbers/exact.ts";
import { parse, type Expression } from "./expression.ts";
import { givenNumber, isNumber, written } from "./numbers.ts";
import { respelled, withTimesSigns } from "./spelling.ts";
import { tokensOf, type DecimalMark } from "./tokens.ts";
import type { Understood } from "./understood.ts";
import { attempt, Unreadable, wrongKey } from "./unreadable.ts";
import { countUnknowns, solve, valueOf } from "./value.ts";

function givenValue(given: string, mark: DecimalMark): Exact {
  const value = givenNumber(given, mark)?.value;
  if (value) return value;
  throw new Unreadable(
    "value",
    message("The answer {answer} is no number, but the question is a sum.", { answer: quote(given) }),
  );
}

/** A spreadsheet cuts a third off after some digits. */
function isRounded(given: string, value: Exact): boolean {
  const [, places = ""] = /[.,](\d{8,})$/.exec(given) ?? [];
  const off = Math.abs(Number(given.replace(",", ".")) - Number(value.top) / Number(value.bottom));
  return places !== "" && off <= Number(`1e-${Math.min(places.length, 12)}`);
}

/** 3/4 is 75%, while the answer to `?% of 80 = 20` is 25% as it stands. */
function inUnitOf(given: string, value: Exact, mark: DecimalMark): Exact {
  const { unit, value: claimed = value } = givenNumber(given, mark) ?? {};
  return unit === "%" && !equal(claimed, value) ? exact(value.top * 100n, value.bottom) : value;
}

function checked(text: string, value: Exact, givens: readonly string[], mark: DecimalMark): Understood {
  const wrong = givens.find(
    (given) => !equal(givenValue(given, mark), inUnitOf(given, value, mark)) && !isRounded(given, value),
  );
  if (wrong !== undefined) throw wrongKey(text, written(value, text).replace("-", "−"), wrong);
  const [given] = givens;
  if (given === undefined) return { text, answer: written(value, text), key: "worked out" };
  const unit = givenNumber(given, mark)?.unit;
  return {
    text,
    answer: written(inUnitOf(given, value, mark), given, unit),
    ...(unit && { unit }),
    key: "checked",
  };
}

function equation(
  left: Expression,
  right: Expression,
  givens: readonly string[],
  mark: DecimalMark,
): Understood {
  const text = `${left.text} = ${right.text}`;
  if (new Set(text.replaceAll("of", "").match(/[a-z?]/g)).size > 1)
    throw new Unreadable("spelling", message("It has more than one unknown."));
  const solution = solve(left, right) ?? (givens[0] === undefined ? undefined : givenValue(givens[0], mark));
  if (!solution)
    throw new Unreadable("value", message("It may have several answers, or none. Give the one you want."));
  if (equal(valueOf(left, solution), valueOf(right, solution))) return checked(text, solution, givens, mark);
  throw givens[0]
    ? new Unreadable(
        "key",
        message("{answer} does not make {equation} true.", { answer: givens[0], equation: text }),
      )
    : new Unreadable("value", message("No number makes {equation} true.", { equation: text }));
}

function asMaths(spelled: string, givens: readonly string[], mark: DecimalMark): Understood {
  // A question mark after a whole question only asks it.
  const trimmed = spelled.replace(/([\d)%]) ?[?.]$/, "$1").replace(/^= ?| ?= ?$/g, "");
  const sides = (/^[^?]*= ?\?$/.test(trimmed) ? trimmed.replace(/ ?= ?\?$/, "") : trimmed).split(/ ?= ?/);
  const parsed = sides.map((side) =>
    parse(tokensOf(side.replace(/^(\d+)\/(\d+)$/, sides.length > 1 ? "$&" : "$1÷$2"), mark)),
  );
  const [left, right] = parsed;
  if (!left || parsed.length > 2)
    throw new Unreadable("spelling", message("It has more than one equals sign."));
  const hasUnknown = parsed.some((side) => countUnknowns(side) > 0);
  if (right && hasUnknown) return equation(left, right, givens, mark);
  if (hasUnknown) throw new Unreadable("spelling", message("It has an unknown, but nothing that it equals."));
  if (right) {
    const [first = "", second = ""] = sides;
    const isBackwards = isNumber(first) && !first.includes("/");
    const [asked, given] = isBackwards ? [second, first] : [first, second];
    if (!isNumber(given.replace(/ ?%$/, "")))
      throw new Unreadable("spelling", message("Neither side is a number. Put ? where the answer goes."));
    return asMaths(asked, [given, ...givens], mark);
  }
  if (isNumber(left.text))
    throw new Unreadable(
      "value",
      message("{number} is only a number, not a question.", { number: quote(left.text) }),
    );
  return checked(left.text, valueOf(left), givens, mark);
}

export function readMaths(
  typed: string,
  given: string | undefined,
  mark: DecimalMark,
): Understood | Unreadable {
  const spelled = respelled(typed);
  const reading = (timesBeforeMinus: boolean): Understood | Unreadable =>
    attempt(() => asMaths(withTimesSigns(spelled, timesBeforeMinus), given ? [given] : [], mark));
  // `3x - 2 = 10` has an unknown, `3 x -2 = -6` has none, and `3x-2=…` has one unless it is true without.
  const mayBeUnknown = /x ?-/.test(spelled) && !/ x -\S/.test(spelled) && /=./.test(spelled);
  const asTimes = mayBeUnknown && spelled.includes("x - ") ? undefined : reading(true);
  return !asTimes || (asTimes instanceof Unreadable && mayBeUnknown) ? reading(false) : asTimes;
}
