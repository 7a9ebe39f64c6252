import { t } from "@lingui/core/macro";
import type { SomeReasonWords } from "./some-reason-words.ts";

export const ADDING = {
  swap: () =>
    t({
      message: `Put the bigger number first.`,
      comment: "A step in explaining a sum to a child. 2 + 7 becomes 7 + 2.",
    }),
  countOn: () =>
    t({
      message: `Count on.`,
      comment: "A step in explaining a sum to a child. Count forwards from a number: for 7 + 2, say 8, 9.",
    }),
  countBack: () =>
    t({
      message: `Count back.`,
      comment: "A step in explaining a sum to a child. Count backwards from a number: for 9 − 2, say 8, 7.",
    }),
  countUp: () =>
    t({
      message: `Count up, and see how many steps it takes.`,
      comment:
        "A step in explaining a sum to a child. Find a difference by counting from the smaller number to the larger.",
    }),
  nothingChanges: () =>
    t({
      message: `Zero changes nothing.`,
      comment: "A step in explaining a sum to a child. Adding or taking away 0.",
    }),
  takeAll: () =>
    t({
      message: `Take them all, and none are left.`,
      comment: "A step in explaining a sum to a child. As in 5 − 5.",
    }),
  fullTen: () =>
    t({
      message: `It is a full ten and some ones.`,
      comment: "A step in explaining a sum to a child. 14 is 10 and 4. “Ones” are units.",
    }),
  twoFives: () =>
    t({
      message: `Two fives make ten.`,
      comment: "A step in explaining a sum to a child. In doubling 7, each 7 is split into 5 and 2.",
    }),
  doubleRest: () =>
    t({
      message: `Double what is left.`,
      comment: "A step in explaining a sum to a child. In doubling 7, the 2 that is left beside the 5.",
    }),
  together: () =>
    t({
      message: `Put them together.`,
      comment: "A step in explaining a sum to a child. Add up the results of the steps before.",
    }),
  makeTen: () =>
    t({
      message: `Make ten first.`,
      comment: "A step in explaining a sum to a child. For 8 + 5, start with 8 + 2 = 10.",
    }),
  nextTen: () =>
    t({
      message: `Go up to the next ten.`,
      comment: "A step in explaining a sum to a child. The next multiple of ten: 38 + 2 = 40.",
    }),
  leftToAdd: () =>
    t({
      message: `See what is left to add.`,
      comment:
        "A step in explaining a sum to a child. “Left” means remaining: 2 of the 5 are added, so 3 remain.",
    }),
  addRest: () =>
    t({
      message: `Add the rest.`,
      comment: "A step in explaining a sum to a child. The remaining part of the second number.",
    }),
  backToTen: () =>
    t({
      message: `Go back to a ten.`,
      comment:
        "A step in explaining a sum to a child. Down to a multiple of ten: for 43 − 5, start with 43 − 3 = 40.",
    }),
  leftToTake: () =>
    t({
      message: `See what is left to take away.`,
      comment:
        "A step in explaining a sum to a child. “Left” means remaining: 3 of the 5 are subtracted, so 2 remain.",
    }),
  takeRest: () =>
    t({
      message: `Take away the rest.`,
      comment: "A step in explaining a sum to a child. The remaining part of the second number.",
    }),
  fromOneTen: () =>
    t({
      message: `Take it from one ten.`,
      comment: "A step in explaining a sum to a child. Split off a ten, and subtract from that.",
    }),
  addThousands: () =>
    t({
      message: `Add the thousands.`,
      comment: "A step in explaining a sum to a child. Use the school word for this place value.",
    }),
  addHundreds: () =>
    t({
      message: `Add the hundreds.`,
      comment: "A step in explaining a sum to a child. Use the school word for this place value.",
    }),
  addTens: () =>
    t({
      message: `Add the tens.`,
      comment: "A step in explaining a sum to a child. Use the school word for this place value.",
    }),
  addOnes: () =>
    t({
      message: `Add the ones.`,
      comment: "A step in explaining a sum to a child. “Ones” are the units’ place.",
    }),
  addTenths: () =>
    t({
      message: `Add the tenths.`,
      comment: "A step in explaining a sum to a child. The first decimal place.",
    }),
  takeThousands: () =>
    t({
      message: `Take away the thousands.`,
      comment: "A step in explaining a sum to a child. Use the school word for this place value.",
    }),
  takeHundreds: () =>
    t({
      message: `Take away the hundreds.`,
      comment: "A step in explaining a sum to a child. Use the school word for this place value.",
    }),
  takeTens: () =>
    t({
      message: `Take away the tens.`,
      comment: "A step in explaining a sum to a child. Use the school word for this place value.",
    }),
  takeOnes: () =>
    t({
      message: `Take away the ones.`,
      comment: "A step in explaining a sum to a child. “Ones” are the units’ place.",
    }),
  takeTenths: () =>
    t({
      message: `Take away the tenths.`,
      comment: "A step in explaining a sum to a child. The first decimal place.",
    }),
  upToRound: () =>
    t({
      message: `Add enough to get to a round number.`,
      comment: "A step in explaining a sum to a child. A round number ends in zero, or is whole.",
    }),
  downToRound: () =>
    t({
      message: `Take enough to get to a round number.`,
      comment: "A step in explaining a sum to a child. A round number ends in zero, or is whole.",
    }),
  putBack: () =>
    t({
      message: `Put the rest back.`,
      comment: "A step in explaining a sum to a child. Add back the part that was set aside.",
    }),
  thinkAdding: () =>
    t({
      message: `Think of adding.`,
      comment:
        "A step in explaining a sum to a child. Solve a subtraction from the addition that goes with it.",
    }),
  knownFact: () =>
    t({
      message: `Start from a fact that you know.`,
      comment: "A step in explaining a sum to a child. A fact is a sum known by heart, such as 6 + 6.",
    }),
  tensWorth: () =>
    t({
      message: `See what the tens are worth.`,
      comment: "A step in explaining a sum to a child. 4 tens are 40.",
    }),
  compareTens: () =>
    t({
      message: `Compare the tens first.`,
      comment: "A step in explaining a sum to a child. The tens digits of two numbers.",
    }),
  compareOnes: () =>
    t({
      message: `The tens are the same, so compare the ones.`,
      comment: "A step in explaining a sum to a child. “Ones” are the units’ digits.",
    }),
} satisfies SomeReasonWords;
