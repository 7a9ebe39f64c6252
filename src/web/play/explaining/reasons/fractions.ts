import { t } from "@lingui/core/macro";
import type { SomeReasonWords } from "./some-reason-words.ts";

export const FRACTIONS = {
  bothFractions: () =>
    t({
      message: `Write both as fractions.`,
      comment: "A step in explaining a sum to a child. Both numbers.",
    }),
  writeFraction: () =>
    t({
      message: `Write that as a fraction.`,
      comment: "A step in explaining a sum to a child. “That” is a number.",
    }),
  rename: () =>
    t({
      message: `Cut it into smaller parts, so that all are alike.`,
      comment:
        "A step in explaining a sum to a child. Give fractions a common denominator, in a child’s words.",
    }),
  countParts: () =>
    t({
      message: `The parts are the same size, so count them.`,
      comment:
        "A step in explaining a sum to a child. Add or subtract fractions that have the same denominator.",
    }),
  simplify: () =>
    t({
      message: `Write it more simply.`,
      comment: "A step in explaining a sum to a child. Reduce a fraction.",
    }),
  multiplyTops: () =>
    t({
      message: `Multiply the tops.`,
      comment: "A step in explaining a sum to a child. “Tops” is a child’s word for numerators.",
    }),
  multiplyBottoms: () =>
    t({
      message: `Multiply the bottoms.`,
      comment: "A step in explaining a sum to a child. “Bottoms” is a child’s word for denominators.",
    }),
  flip: () =>
    t({
      message: `Turn the second one over, and multiply.`,
      comment: "A step in explaining a sum to a child. Divide by a fraction by using its reciprocal.",
    }),
  multiplyNow: () => t({ message: `Now multiply.`, comment: "A step in explaining a sum to a child." }),
  bottomGrows: () =>
    t({
      message: `See what the bottom was multiplied by.`,
      comment: "A step in explaining a sum to a child. Equivalent fractions. The bottom is the denominator.",
    }),
  topToo: () =>
    t({
      message: `Do the same to the top.`,
      comment: "A step in explaining a sum to a child. Equivalent fractions. The top is the numerator.",
    }),
  divideTop: () =>
    t({
      message: `Divide the top by a number that goes into both.`,
      comment:
        "A step in explaining a sum to a child. Reducing a fraction: divide the numerator by a common factor.",
    }),
  divideBottom: () =>
    t({
      message: `Divide the bottom by it too.`,
      comment:
        "A step in explaining a sum to a child. Reducing a fraction: divide the denominator by the same factor.",
    }),
  onePart: () =>
    t({
      message: `Share it into equal parts.`,
      comment: "A step in explaining a sum to a child. For 3/4 of 20, start with 20 ÷ 4.",
    }),
  takeParts: () =>
    t({
      message: `Take as many parts as you need.`,
      comment:
        "A step in explaining a sum to a child. For 3/4 of 20, take 3 of the quarters. It is not subtraction.",
    }),
  percentAsFraction: () =>
    t({
      message: `Think of it as a fraction.`,
      comment: "A step in explaining a sum to a child. “It” is a percentage: 25% is 1/4.",
    }),
  tenPercent: () =>
    t({ message: `Divide by ten to find 10%.`, comment: "A step in explaining a sum to a child." }),
  onePercent: () =>
    t({ message: `Divide by a hundred to find 1%.`, comment: "A step in explaining a sum to a child." }),
  fivePercent: () =>
    t({
      message: `Halve that to find 5%.`,
      comment: "A step in explaining a sum to a child. “That” is 10% of the amount.",
    }),
  tenthsPlace: () =>
    t({
      message: `Tenths go in the first place after the point.`,
      comment:
        "A step in explaining a sum to a child. The decimal point, or the comma if your schools use one.",
    }),
  hundredthsPlace: () =>
    t({
      message: `Hundredths end in the second place after the point.`,
      comment:
        "A step in explaining a sum to a child. The decimal point, or the comma if your schools use one.",
    }),
} satisfies SomeReasonWords;
