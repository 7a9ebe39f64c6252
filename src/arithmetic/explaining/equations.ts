// An unknown that stands once is found by undoing what was done to it.
import type { Exact } from "../numbers/exact.ts";
import type { Operator } from "../questions.ts";
import type { Expression } from "../reading/expression.ts";
import { countUnknowns, valueOf } from "../reading/value.ts";
import { concluded, MOST_LINES, type Explanation, type Line, type Picture } from "./explanation.ts";
import { counting, line, shown, worked } from "./lines.ts";
import { lotsOf } from "./multiplying.ts";
import { modest } from "./operation.ts";
import type { Reason } from "./reasons.ts";

interface Undone {
  readonly line: Line;
  /** The operation that was undone, with its unknown filled in. */
  readonly sum: readonly [a: number, sign: Operator, b: number];
  readonly value: number;
}

const UNDOING: Readonly<Record<Operator, readonly [Reason, Operator]>> = {
  "+": ["undoAdd", "−"],
  "−": ["undoSubtract", "+"],
  "×": ["undoMultiply", "÷"],
  "÷": ["undoDivide", "×"],
};

/** Undefined if a step is a power, or has no short decimal for its result. */
function undoing(side: Expression, result: number): readonly Undone[] | undefined {
  if (side.kind === "unknown") return [];
  if (!("left" in side)) return undefined;
  const isLeft = countUnknowns(side.left) > 0;
  const known = modest(valueOf(isLeft ? side.right : side.left));
  if (known === undefined) return undefined;
  const isTakenFrom = !isLeft && (side.kind === "−" || side.kind === "÷");
  const [reason, sign] = isTakenFrom
    ? ([side.kind === "−" ? "findGap" : "findDivisor", side.kind] as const)
    : UNDOING[side.kind];
  const [a, b] = isTakenFrom ? [known, result] : [result, known];
  const value = worked(a, sign, b);
  if (!/^−?\d{1,6}(?:\.\d{1,3})?$/.test(shown(value))) return undefined;
  const rest = undoing(isLeft ? side.left : side.right, value);
  const sum = isLeft ? ([value, side.kind, known] as const) : ([known, side.kind, value] as const);
  return rest && [{ line: line(reason, a, sign, b), sum, value }, ...rest];
}

function barFor([a, sign, b]: Undone["sum"]): Picture | undefined {
  const result = worked(a, sign, b);
  if (Math.min(a, b, result) < 0) return undefined;
  if (sign === "×") return lotsOf(a, b);
  if (sign === "÷") return lotsOf(b, result);
  return sign === "+"
    ? { kind: "bar", whole: result, parts: [a, b], shaded: 1 }
    : { kind: "bar", whole: a, parts: [b, result], shaded: 1 };
}

function balanceFor(text: string, total: number): Picture | undefined {
  const [, unknowns, letter, sign, extra = "0"] = /^([1-6]?)([a-z])(?: ([+−]) (\d+))?$/.exec(text) ?? [];
  return letter
    ? {
        kind: "balance",
        letter,
        unknowns: unknowns ? Number(unknowns) : 1,
        extra: Number(extra) * (sign === "−" ? -1 : 1),
        total,
      }
    : undefined;
}

/** `7 + ? = 10`, which is met before taking away is known to undo adding. */
function countingUp(text: string, total: number): Explanation | undefined {
  const first = Number(/^([1-9]) \+ \?$/.exec(text)?.[1]);
  if (!(first < total && total <= 10 && Number.isInteger(total))) return undefined;
  const more = total - first;
  const way = {
    lines: [counting("countUp", first, more)],
    picture: { kind: "frames", first, more },
  } as const;
  return concluded(way, `? = ${more}`, String(more));
}

export function explainEquation(side: Expression, other: Exact): Explanation | undefined {
  const total = modest(other);
  const steps = total === undefined ? undefined : undoing(side, total);
  const last = steps?.at(-1);
  if (total === undefined || !steps || !last || steps.length > MOST_LINES) return undefined;
  const way = {
    lines: steps.map((step) => step.line),
    picture: balanceFor(side.text, total) ?? barFor(last.sum),
  };
  const unknown = /[a-z?]/.exec(side.text.replaceAll(" of ", ""))?.[0] ?? "?";
  return (
    countingUp(side.text, total) ?? concluded(way, `${unknown} = ${shown(last.value)}`, shown(last.value))
  );
}
