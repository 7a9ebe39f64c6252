import { expect, test } from "vitest";
import { botReplay } from "../../../tests/support/bots.ts";
import { boardOf } from "../../core/board.ts";
import { verify } from "../../core/verify.ts";
import { classicOnly } from "./classic-only.ts";
import { mathMagician } from "./game.ts";

test.each([1, 2, 3, 4])("a Classic run with seed %i is the same run in the whole game", (seed) => {
  const replay = botReplay(classicOnly, seed, 400, "classic");
  expect(replay.result.score).toBeGreaterThan(0);
  expect(verify([mathMagician], replay).ok).toBe(true);
  expect(boardOf(classicOnly, replay)).toBe(boardOf(mathMagician, replay));
});
