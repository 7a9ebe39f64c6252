import { expect, test } from "vitest";
import { readSetup } from "../../core/setup.ts";
import { gameNamed } from "../../games/list.ts";
import { boardName } from "./run-names.ts";

test.each([
  ["simon", "", "Simon"],
  ["simon", "mode=path", "Simon Memory path, Three in a row"],
  ["simon", "mode=path&slow=2", "Simon Memory path, Three in a row, 2× slower"],
  ["mathmagician", "mode=live", "MathMagician Live game"],
])("a game of %s?%s is called %s", (game, query, name) => {
  expect(boardName({ game, ...readSetup(gameNamed(game), new URLSearchParams(query)).value })).toBe(name);
});
