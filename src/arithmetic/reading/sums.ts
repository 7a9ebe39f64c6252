import { readClockSum, readDivision } from "./clock-and-remainder.ts";
import { readMaths } from "./maths.ts";
import { readMeasures } from "./measures.ts";
import type { DecimalMark } from "./tokens.ts";
import type { Understood } from "./understood.ts";
import { attempt, Unreadable } from "./unreadable.ts";

/** `50p + 20p = 70p` is money with its answer, while `2p + 3p = 10` is an equation. */
function readMeasuresWithAnswer(typed: string, mark: DecimalMark): Understood | undefined {
  const [, asked, given] = /^([^=]+?) ?= ?([^=]+)$/.exec(typed) ?? [];
  if (!asked || !given) return undefined;
  const read = attempt(() => readMeasures(asked, given, mark));
  if (!(read instanceof Unreadable)) return read;
  if (/^[\d.,]+$/.test(given) && !/\p{Sc}|\d ?\p{L}{2}/u.test(asked)) return undefined;
  throw read;
}

/** Anything that can be worked out. A `spelling` fault says that the text is nothing of the kind. */
export function readSum(
  typed: string,
  given: string | undefined,
  mark: DecimalMark,
): Understood | Unreadable {
  const special = attempt(
    () =>
      readDivision(typed, given) ??
      readClockSum(typed, given) ??
      readMeasures(typed, given, mark) ??
      (given === undefined ? readMeasuresWithAnswer(typed, mark) : undefined),
  );
  return special ?? readMaths(typed, given, mark);
}
