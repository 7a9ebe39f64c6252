import { expect, test } from "vitest";
import { minutesPlayed } from "./minutes-played.ts";

test("a total keeps the parts of minutes that its days do not show", () => {
  expect(minutesPlayed({ duration: 59_999 })).toBe(0);
  expect(minutesPlayed({ duration: 110_000 }, { duration: 170_000 })).toBe(4);
});
