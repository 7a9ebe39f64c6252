import { t } from "@lingui/core/macro";
import type { SomeReasonWords } from "./some-reason-words.ts";

export const ALGEBRA = {
  power: () =>
    t({
      message: `A power says how many of the number to multiply.`,
      comment: "A step in explaining a sum to a child. An exponent: 2³ is 2 × 2 × 2.",
    }),
  timesItself: () =>
    t({
      message: `Find the number that makes it, times itself.`,
      comment:
        "A step in explaining a sum to a child. A square root: which number, multiplied by itself, gives this one?",
    }),
  bracketsFirst: () =>
    t({
      message: `Do the brackets first.`,
      comment: "A step in explaining a sum to a child. Order of operations. Brackets are ( ).",
    }),
  powerFirst: () =>
    t({
      message: `Powers and roots come first.`,
      comment: "A step in explaining a sum to a child. Order of operations: exponents and square roots.",
    }),
  timesFirst: () =>
    t({
      message: `Multiply and divide before you add or subtract.`,
      comment: "A step in explaining a sum to a child. Order of operations.",
    }),
  fromLeft: () =>
    t({
      message: `Work from left to right.`,
      comment:
        "A step in explaining a sum to a child. Order of operations. Sums are written left to right in every language here.",
    }),
  thisPart: () =>
    t({
      message: `Work out this part.`,
      comment: "A step in explaining a sum to a child. Calculate one part of a longer expression.",
    }),
  finish: () =>
    t({
      message: `Now finish it.`,
      comment: "A step in explaining a sum to a child. Do the last part of the calculation.",
    }),
  undoAdd: () =>
    t({
      message: `Undo the adding: take away.`,
      comment: "A step in explaining a sum to a child. Find a missing number by the inverse operation.",
    }),
  undoSubtract: () =>
    t({
      message: `Undo the taking away: add.`,
      comment: "A step in explaining a sum to a child. Find a missing number by the inverse operation.",
    }),
  undoMultiply: () =>
    t({
      message: `Undo the multiplying: divide.`,
      comment: "A step in explaining a sum to a child. Find a missing number by the inverse operation.",
    }),
  undoDivide: () =>
    t({
      message: `Undo the dividing: multiply.`,
      comment: "A step in explaining a sum to a child. Find a missing number by the inverse operation.",
    }),
  findGap: () =>
    t({
      message: `Find the difference.`,
      comment: "A step in explaining a sum to a child. The result of a subtraction.",
    }),
  findDivisor: () =>
    t({
      message: `Divide to see how many times it fits.`,
      comment: "A step in explaining a sum to a child. Find a missing number, as in 12 ÷ ? = 4.",
    }),
} satisfies SomeReasonWords;
