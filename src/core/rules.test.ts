import { expect, test } from "vitest";
import { accuracy, beats } from "./rules.ts";

test("the higher score wins, and fewer mistakes break a tie", () => {
  const result = (score, wrong) => ({ score, right: score, wrong });
  expect(beats(result(5, 9), result(4, 0))).toBe(true);
  expect(beats(result(5, 1), result(5, 2))).toBe(true);
  expect(beats(result(5, 2), result(5, 2))).toBe(false);
});

test("only a flawless run is 100% accurate, and an empty one has no accuracy", () => {
  expect(accuracy({ score: 0, right: 999, wrong: 1 })).toBe(99);
  expect(accuracy({ score: 0, right: 0, wrong: 0 })).toBeUndefined();
});
