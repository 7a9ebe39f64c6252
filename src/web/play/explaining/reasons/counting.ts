import { t } from "@lingui/core/macro";
import type { SomeReasonWords } from "./some-reason-words.ts";

export const COUNTING = {
  so: () =>
    t({
      message: `So:`,
      comment: "A step in explaining a sum to a child. It means “therefore”, and the answer follows.",
    }),
  countEach: () =>
    t({
      message: `Touch each dot, and count.`,
      comment:
        "A step in explaining a sum to a child. For a child of four or five, beside a picture of dots.",
    }),
  lastNumber: () =>
    t({
      message: `The last number says how many.`,
      comment:
        "A step in explaining a sum to a child. The last number said in counting is how many there are.",
    }),
  fullRow: () =>
    t({
      message: `A full row is five. Count on.`,
      comment:
        "A step in explaining a sum to a child. Dots stand in rows of five. To count on is to carry on from there: 6, 7, 8.",
    }),
  matchUp: () =>
    t({
      message: `Match them up. The longer row has more.`,
      comment: "A step in explaining a sum to a child. Pair off the dots of two rows.",
    }),
  comesLater: () =>
    t({
      message: `The number that you count later is more.`,
      comment:
        "A step in explaining a sum to a child. Of two numbers, the one said later in counting is larger.",
    }),
  oneMore: () =>
    t({
      message: `Each number is one more.`,
      comment:
        "A step in explaining a sum to a child. About a sequence: each number against the one before it.",
    }),
  oneLess: () =>
    t({
      message: `Each number is one less.`,
      comment:
        "A step in explaining a sum to a child. About a sequence: each number against the one before it.",
    }),
  countGroup: () =>
    t({
      message: `Count one group.`,
      comment: "A step in explaining a sum to a child. The first of two groups of dots.",
    }),
  countOnDots: () =>
    t({
      message: `Count on for the others.`,
      comment: "A step in explaining a sum to a child. Carry on counting through the second group of dots.",
    }),
} satisfies SomeReasonWords;
