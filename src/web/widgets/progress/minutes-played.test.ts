import { expect, test } from "vitest";
import { minutesPlayed } from "./minutes-played.ts";

test("a total is the sum of the whole minutes that its days show", () => {
  expect(minutesPlayed({ played: 59_999 })).toBe(0);
  expect(minutesPlayed({ played: 110_000 }, { played: 170_000 })).toBe(1 + 2);
});
