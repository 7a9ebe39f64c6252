import { expect, test } from "vitest";
import { stepsOf } from "../../../../core/path.ts";
import { LIVE_GAMES } from "../../../../games/live-games.ts";
import { subjectOf } from "./subject.ts";

test.each([
  ["mathmagician", "mode=path", { kind: "own" }],
  ["mathmagician", "mode=path&step=halves", { kind: "step", step: "halves" }],
  ["mathmagician", "mode=list&tables=3,4,12", { kind: "tables", tables: ["3", "4", "12"] }],
  ["mathmagician", "mode=path&Step=HALVES", { kind: "step", step: "halves" }],
  ["mathmagician", "mode=list&tables=7,2-4", { kind: "tables", tables: ["7"] }],
  ["mathmagician", "mode=list&list=2abc", { kind: "list" }],
  ["flippy-bit", "mode=path", { kind: "bits", step: "" }],
  ["flippy-bit", "mode=path&step=hex-to-bits", { kind: "bits", step: "hex-to-bits" }],
])("Change game starts on the subject of %s with %s", (game, options, subject) => {
  expect(subjectOf({ game, options })).toEqual(subject);
});

test("and on the very step, of either path", () => {
  for (const { path } of LIVE_GAMES)
    for (const { id } of stepsOf(path))
      expect(subjectOf({ game: path.game, options: `mode=path&step=${id}` }).step).toBe(id);
});
