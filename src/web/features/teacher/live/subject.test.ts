import { expect, test } from "vitest";
import { readRoundTask } from "../../../../api/live/round.ts";
import { stepsOf } from "../../../../core/path.ts";
import { LIVE_GAMES } from "../../../../games/live-games.ts";
import { subjectOf } from "./subject.ts";

const chosenAs = async (game, options) => subjectOf((await readRoundTask(game, options, 60)).value);

test.each([
  ["mathmagician", "mode=path", { kind: "own" }],
  ["mathmagician", "mode=list&tables=3,4,12", { kind: "tables", tables: ["3", "4", "12"] }],
  ["flippy-bit", "mode=path", { kind: "bits", step: "" }],
])("Change game starts on the subject of %s with %s", async (game, options, subject) => {
  expect(await chosenAs(game, options)).toEqual(subject);
});

test("and on the very step, of either path", async () => {
  for (const { path } of LIVE_GAMES)
    for (const { id } of stepsOf(path))
      expect((await chosenAs(path.game, `mode=path&step=${id}`)).step).toBe(id);
});

test("a list's title with numbers in it is not taken for tables", () => {
  expect(subjectOf({ game: "mathmagician", title: "Week 3" })).toEqual({ kind: "list" });
});
