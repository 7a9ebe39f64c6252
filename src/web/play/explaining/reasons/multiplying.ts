import { t } from "@lingui/core/macro";
import type { SomeReasonWords } from "./some-reason-words.ts";

export const MULTIPLYING = {
  timesZero: () =>
    t({
      message: `With a zero, there is nothing to count.`,
      comment: "A step in explaining a sum to a child. Multiplying by 0.",
    }),
  timesOne: () =>
    t({
      message: `Times one changes nothing.`,
      comment: "A step in explaining a sum to a child. Multiplying by 1.",
    }),
  lotsOfTen: () =>
    t({ message: `Count in tens.`, comment: "A step in explaining a sum to a child. 10, 20, 30." }),
  countInFives: () =>
    t({ message: `Count in fives.`, comment: "A step in explaining a sum to a child. 5, 10, 15." }),
  double: () =>
    t({
      message: `Double it.`,
      comment: "A step in explaining a sum to a child. “It” is a number: multiply it by 2.",
    }),
  easyPart: () =>
    t({
      message: `Start with an easy part.`,
      comment: "A step in explaining a sum to a child. A product is split up: for 7 × 8, start with 5 × 8.",
    }),
  otherPart: () =>
    t({
      message: `Now do the other part.`,
      comment: "A step in explaining a sum to a child. A part of a calculation that was split up.",
    }),
  nextPart: () =>
    t({
      message: `Now do the next part.`,
      comment: "A step in explaining a sum to a child. A part of a calculation that was split up.",
    }),
  oneLotMore: () =>
    t({
      message: `Add one more row.`,
      comment:
        "A step in explaining a sum to a child. A row of dots in the picture of a product: 6 × 8 is 5 × 8 and one more 8.",
    }),
  oneLotLess: () =>
    t({
      message: `Take one row away.`,
      comment:
        "A step in explaining a sum to a child. A row of dots in the picture of a product: 9 × 8 is 10 × 8 less one 8.",
    }),
  halve: () =>
    t({
      message: `Five is half of ten, so halve it.`,
      comment: "A step in explaining a sum to a child. For × 5, halve the result of × 10.",
    }),
  digitsLeft: () =>
    t({
      message: `Each digit moves left, one place for each zero.`,
      comment:
        "A step in explaining a sum to a child. Multiplying by 10, 100 or 1000. Keep “left”: numbers are never mirrored.",
    }),
  digitsRight: () =>
    t({
      message: `Each digit moves right, one place for each zero.`,
      comment:
        "A step in explaining a sum to a child. Dividing by 10, 100 or 1000. Keep “right”: numbers are never mirrored.",
    }),
  scaleUp: () =>
    t({
      message: `Now scale it up.`,
      comment: "A step in explaining a sum to a child. Multiply by 10 or 100: from 3 × 4 to 30 × 4.",
    }),
  withoutPoint: () =>
    t({
      message: `Do it without the point.`,
      comment: "A step in explaining a sum to a child. The decimal point or comma: for 0.3 × 4, do 3 × 4.",
    }),
  pointBack: () =>
    t({
      message: `Move the digits back to their places.`,
      comment:
        "A step in explaining a sum to a child. Restore the decimal places after working with whole numbers.",
    }),
  scaleBoth: () =>
    t({
      message: `Make both numbers bigger in the same way.`,
      comment: "A step in explaining a sum to a child. For 6 ÷ 0.2, multiply both by 10.",
    }),
  divideNow: () => t({ message: `Now divide.`, comment: "A step in explaining a sum to a child." }),
  countGroups: () =>
    t({
      message: `Count up in equal groups.`,
      comment:
        "A step in explaining a sum to a child. Divide by counting in steps: for 12 ÷ 4, say 4, 8, 12.",
    }),
  thinkTable: () =>
    t({
      message: `See how many groups.`,
      comment: "A step in explaining a sum to a child. Divide by using a times table: how many 4s make 12?",
    }),
  nothingToShare: () =>
    t({
      message: `There is nothing to share.`,
      comment: "A step in explaining a sum to a child. 0 divided by a number.",
    }),
  asFraction: () =>
    t({
      message: `It does not divide exactly.`,
      comment:
        "A step in explaining a sum to a child. The result of a division is then written as a fraction.",
    }),
  mostGroups: () =>
    t({
      message: `Make as many full groups as you can.`,
      comment: "A step in explaining a sum to a child. Division with a remainder.",
    }),
  leftOver: () =>
    t({
      message: `See what is left over.`,
      comment: "A step in explaining a sum to a child. The remainder of a division.",
    }),
} satisfies SomeReasonWords;
