import { expect, test } from "vitest";
import { wrongAnswersBeside } from "./wrong-answers.ts";

test.each([
  ["mathmagician", "list", 5],
  ["flippy-bit", "paper", 5],
  ["flippy-bit", "classic", undefined],
  ["flippy-bit", "practice", undefined],
])("beside a mark in %s's %s, five wrong are shown as %s answers", (game, mode, shown) => {
  expect(wrongAnswersBeside({ bestGame: { slowness: 1, wrong: 5 } }, { game, mode })).toBe(shown);
});
