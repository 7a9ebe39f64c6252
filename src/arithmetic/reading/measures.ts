// Sums of money, lengths, masses and volumes.
import { message } from "../../core/message.ts";
import { writeAnswer } from "../answers/answer.ts";
import { unitKey } from "../answers/units.ts";
import { equal, exact, type Exact } from "../numbers/exact.ts";
import { parse } from "./expression.ts";
import { givenNumber, written } from "./numbers.ts";
import { respelled, withTimesSigns } from "./spelling.ts";
import { tokensOf, type DecimalMark } from "./tokens.ts";
import type { Understood } from "./understood.ts";
import { attempt, Unreadable, wrongKey } from "./unreadable.ts";
import { valueOf } from "./value.ts";

/** The units that can be changed into each other, each in the smallest of them. */
const FAMILIES: readonly Readonly<Record<string, bigint | undefined>>[] = [
  { p: 1n, "£": 100n },
  { c: 1n, $: 100n },
  { c: 1n, "€": 100n },
  { mm: 1n, cm: 10n, m: 1000n, km: 1_000_000n },
  { mg: 1n, g: 1000n, kg: 1_000_000n },
  { ml: 1n, cl: 10n, l: 1000n },
  { min: 1n, h: 60n },
  { "°": 1n },
];

const NUMBER = String.raw`\d+(?:[.,]\d+)*`;
const UNIT = String.raw`[£$€°]|(?:[mck]?m|[mk]?g|[mc]?l|p|min(?:ute)?s?|hours?)(?![\p{L}²³^])`;
const MEASURE = new RegExp(String.raw`([£$€]) ?(${NUMBER})|(?<![\d/.,])(${NUMBER}) ?(${UNIT})`, "gu");

function valueWith(typed: string, sizeOf: (unit: string) => bigint, mark: DecimalMark): Exact | Unreadable {
  const sum = typed.replace(MEASURE, (...parts: (string | undefined)[]) => {
    const [, before, first, second, after] = parts;
    return `(${first ?? second ?? ""} × ${sizeOf(unitKey(before ?? after ?? ""))})`;
  });
  const spelled = withTimesSigns(respelled(sum), true).replace(/[ =?]+$/, "");
  if (/[a-z?]/.test(spelled.replaceAll("of", "")))
    // For translators: “It” is a sum. An unknown is a letter or gap for a number, such as x.
    return new Unreadable("spelling", message("It has an unknown."));
  return attempt(() => valueOf(parse(tokensOf(spelled, mark))));
}

/** Undefined unless it is a sum whose answer is a measure like those in it, and it is clear in which unit. */
export function readMeasures(
  typed: string,
  given: string | undefined,
  mark: DecimalMark,
): Understood | undefined {
  const units = Array.from(typed.matchAll(MEASURE), ([, before, , , after]) => before ?? after ?? "");
  const claimed = given === undefined ? undefined : givenNumber(given, mark);
  const [first] = units;
  const unit = claimed?.unit ?? (units.every((one) => one === first) ? first : undefined);
  if (!first || !unit || (given !== undefined && !claimed) || !/[-−–+×x*÷:/]|\bof\b/.test(typed.slice(1)))
    return undefined;
  const family = FAMILIES.find((sizes) =>
    [unit, ...units].every((one) => Object.hasOwn(sizes, unitKey(one))),
  );
  if (!family) return undefined;

  const [smallest, doubled] = [1n, 2n].map((times) =>
    valueWith(typed, (key) => times * (family[key] ?? 1n), mark),
  );
  if (!smallest || !doubled || smallest instanceof Unreadable || doubled instanceof Unreadable)
    return undefined;
  // Doubling every measure doubles a measure. It does not double a count, an area, or `2p + 3`.
  if (!equal(exact(2n * smallest.top, smallest.bottom), doubled)) return undefined;

  const value = exact(smallest.top, smallest.bottom * (family[unitKey(unit)] ?? 1n));
  const text = typed
    .replace(/(?: ?= ?[?_]*)$/, "")
    .replace(/ [x*] /g, " × ")
    .replace(/ [-–] /g, " − ");
  const answer = written(value, "", unit);
  // £10 ÷ 3 has no exact answer, so a list has rounded it.
  if (answer.includes("/") && !claimed?.number.includes("/")) return undefined;
  if (!claimed) return { text, answer, unit, key: "worked out" };
  if (equal(claimed.value, value)) return { text, answer, unit, key: "checked" };
  // A bare 1.20 for 50p + 70p is in pounds, which the question does not say.
  const isInOtherUnit =
    !claimed.unit &&
    Object.values(family).some((size = 1n) =>
      equal(claimed.value, exact(smallest.top, smallest.bottom * size)),
    );
  if (isInOtherUnit) return undefined;
  throw wrongKey(text, writeAnswer({ kind: "quantity", value, written: answer, unit }), given ?? "");
}
