import { t } from "@lingui/core/macro";
import { notation } from "../../../ui/language/maths.ts";
import type { SomeReasonWords } from "./some-reason-words.ts";

export const MEASURES = {
  distanceDown: () =>
    t({
      message: `See how far it is down.`,
      comment: "A step in explaining a sum to a child. Rounding: the distance to the round number below.",
    }),
  distanceUp: () =>
    t({
      message: `See how far it is up.`,
      comment: "A step in explaining a sum to a child. Rounding: the distance to the round number above.",
    }),
  nearer: () =>
    t({
      message: `Choose the nearer one.`,
      comment: "A step in explaining a sum to a child. Rounding: the nearer of two round numbers.",
    }),
  halfway: () =>
    t({
      message: `It is halfway, and halfway rounds up.`,
      comment:
        "A step in explaining a sum to a child. Rounding: 45 is midway between 40 and 50, and becomes 50.",
    }),
  oneUnit: () =>
    t({
      message: `Start with one of them.`,
      comment:
        "A step in explaining a sum to a child. Converting units: one of the larger unit, as in 1 m = 100 cm.",
    }),
  manyUnits: () =>
    t({
      message: `Multiply for all of them.`,
      comment: "A step in explaining a sum to a child. Converting units: from 1 m = 100 cm to 3 m = 300 cm.",
    }),
  upToPound: () =>
    notation().money.pounds.startsWith("£")
      ? t({
          message: `Count up to the next pound.`,
          comment: "A step in explaining a sum to a child. Giving change in pounds: from £3.20 to £4.",
        })
      : t({
          message: `Count up to the next whole amount.`,
          comment: "A step in explaining a sum to a child. Giving change in any currency: from 3.20 to 4.",
        }),
  upToPaid: () =>
    t({
      message: `Count up to what was paid.`,
      comment:
        "A step in explaining a sum to a child. Giving change: count on to the money that was handed over.",
    }),
  upToHour: () =>
    t({
      message: `Go on to the next hour.`,
      comment: "A step in explaining a sum to a child. Clock times: from 3:40 to 4:00.",
    }),
  addMinutes: () =>
    t({ message: `Add the minutes.`, comment: "A step in explaining a sum to a child. Clock times." }),
} satisfies SomeReasonWords;
