import { expect, test } from "vitest";
import { isCurrent } from "./today.ts";

const DAY = 86_400_000;

test.each([
  ["work that is not due yet, however old", { due: 31 * DAY }, 30, true],
  ["work that is overdue, however new", { due: DAY }, 2, false],
  ["work with no due day, in its first week", {}, 6, true],
  ["work with no due day, after that", {}, 8, false],
  ["this morning's live game", { isLive: true }, 0.25, true],
  ["yesterday's live game", { isLive: true }, 1, false],
] as const)("today's lesson and %s", (_, assignment, days, expected) => {
  expect(isCurrent({ ...assignment, setAt: 0 }, days * DAY)).toBe(expected);
});
