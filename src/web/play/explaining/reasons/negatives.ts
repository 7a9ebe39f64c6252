import { t } from "@lingui/core/macro";
import type { SomeReasonWords } from "./some-reason-words.ts";

export const NEGATIVES = {
  addNegative: () =>
    t({
      message: `Adding a negative is taking away.`,
      comment: "A step in explaining a sum to a child. A negative number.",
    }),
  takeNegative: () =>
    t({
      message: `Taking away a negative is adding.`,
      comment: "A step in explaining a sum to a child. A negative number.",
    }),
  toZero: () =>
    t({
      message: `Go to zero first.`,
      comment: "A step in explaining a sum to a child. A jump along a number line.",
    }),
  pastZero: () =>
    t({
      message: `Go the rest of the way.`,
      comment: "A step in explaining a sum to a child. The second jump along a number line, past zero.",
    }),
  furtherBelow: () =>
    t({
      message: `You end below zero. See how far.`,
      comment: "A step in explaining a sum to a child. The answer is negative: find its distance from zero.",
    }),
  stillBelow: () =>
    t({
      message: `You stay below zero. See how far.`,
      comment: "A step in explaining a sum to a child. The answer is negative: find its distance from zero.",
    }),
  withoutSigns: () =>
    t({
      message: `Do it without the signs.`,
      comment: "A step in explaining a sum to a child. The minus signs of negative numbers.",
    }),
  oneNegative: () =>
    t({
      message: `One negative makes the answer negative.`,
      comment: "A step in explaining a sum to a child. Negative numbers in a product or a division.",
    }),
  twoNegatives: () =>
    t({
      message: `Two negatives make the answer positive.`,
      comment: "A step in explaining a sum to a child. Negative numbers in a product or a division.",
    }),
} satisfies SomeReasonWords;
