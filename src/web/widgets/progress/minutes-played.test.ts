import { expect, test } from "vitest";
import { minutesPlayed } from "./minutes-played.ts";

test("a total is the sum of the whole minutes that its days show", () => {
  expect(minutesPlayed({ duration: 59_999 })).toBe(0);
  expect(minutesPlayed({ duration: 110_000 }, { duration: 170_000 })).toBe(1 + 2);
});
