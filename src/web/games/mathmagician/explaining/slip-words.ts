import type { Slip } from "../../../../arithmetic/slips.ts";

interface SlipWords {
  /** For a report. */
  readonly name: string;
  /** For the child. It asks where it cannot know. */
  readonly said: string;
}

export const SLIP_WORDS: Readonly<Record<Slip, SlipWords>> = {
  smallerFromLarger: {
    name: "Taking the smaller digit from the larger",
    said: "Did you take the smaller digit from the larger? In taking away, the order matters. Try jumping back.",
  },
  lostCarry: {
    name: "Losing a carried ten or hundred",
    said: "Did a carry get lost? Ten in one column make one in the next.",
  },
  lostExchange: {
    name: "Exchanging a ten, and still counting it",
    said: "Did you use up a ten or a hundred, and still count it? Try jumping back.",
  },
  columnsSideBySide: {
    name: "Writing column totals side by side",
    said: "Did you write the two totals side by side? Ten ones make one more ten.",
  },
  nextMultiple: {
    name: "Giving the multiple before or after",
    said: "So close! That is one step away in the times table.",
  },
  addedInstead: {
    name: "Adding, whatever the sign",
    said: "That is what adding gives. Have another look at the sign.",
  },
  subtractedInstead: {
    name: "Subtracting, whatever the sign",
    said: "That is what taking away gives. Have another look at the sign.",
  },
  tensNotMultiplied: {
    name: "Multiplying only the ones",
    said: "Did you multiply just the ones? The tens need it too.",
  },
  addedBottoms: {
    name: "Adding the denominators",
    said: "Did you add the bottoms too? They only say how big the parts are.",
  },
  onePartOnly: {
    name: "Stopping at one part of an amount",
    said: "That is one part. Good start! The top says how many to take.",
  },
  addedToTop: {
    name: "Adding to make an equivalent fraction",
    said: "Did you add the same to top and bottom? Multiply both instead.",
  },
  leftToRight: {
    name: "Working from left to right",
    said: "Did you work from left to right? × and ÷ go first.",
  },
  ignoredBrackets: {
    name: "Overlooking brackets",
    said: "That is the answer without the brackets. They go first.",
  },
  doubledForSquare: {
    name: "Doubling instead of squaring",
    said: "That is the double. Squared means times itself.",
  },
  halvedForRoot: {
    name: "Halving instead of finding the root",
    said: "That is the half. A root is the number that makes it, times itself.",
  },
  notUndone: {
    name: "Repeating an operation instead of undoing it",
    said: "Did you follow the sign? To find what is missing, do the opposite.",
  },
  stoppedEarly: {
    name: "Stopping an equation one step early",
    said: "Good start! That is all the x’s together. Now find just one.",
  },
  roundedOtherWay: { name: "Rounding the wrong way", said: "That is the round number on the other side." },
  hundredMinutes: {
    name: "Counting time in hundreds",
    said: "Did you count in hundreds? A clock counts in sixties.",
  },
  pointMisplaced: {
    name: "Putting the decimal point one place out",
    said: "That is ten times too big or too small. Check the decimal point.",
  },
  wrongSign: {
    name: "Giving the wrong sign",
    said: "The digits are right. Check which side of zero it is on.",
  },
  digitsTurned: {
    name: "Swapping tens and ones",
    said: "Those are the right digits, the other way round. The tens come first.",
  },
  oneOut: { name: "Being one out", said: "So close! That is just one away." },
};
