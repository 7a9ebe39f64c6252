import { expect, test } from "vitest";
import { shownMark, wrongAnswersBeside } from "./marks.ts";

test.each([
  ["mathmagician", "list", "My own sums", 5],
  ["flippy-bit", "paper", "", 5],
  ["flippy-bit", "read", "", 5],
  ["flippy-bit", "practice", "", 5],
  ["flippy-bit", "classic", "check=enter", 5],
  ["flippy-bit", "classic", "", undefined],
  ["flippy-bit", "classic", "check=line", undefined],
])("beside a mark in %s's %s (%s), five wrong are shown as %s answers", (game, mode, variant, shown) => {
  expect(wrongAnswersBeside({ best: 1, bestGame: { slowness: 1, wrong: 5 } }, { game, mode, variant })).toBe(
    shown,
  );
});

test.each([
  ["started", 0, 0, undefined],
  ["started", 0, 5, 0],
  ["started", 3, 0, 3],
  ["done", 0, 0, 0],
])("work that is %s, with a best of %s and %s wrong, has the mark %s", (state, best, wrong, shown) => {
  const mark = { state, best, bestGame: { slowness: 1, wrong } };
  expect(shownMark(mark)).toBe(shown);
  expect(wrongAnswersBeside(mark, { game: "flippy-bit", mode: "paper" })).toBe(
    shown === undefined ? undefined : wrong,
  );
});
