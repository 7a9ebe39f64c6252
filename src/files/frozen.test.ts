// What released versions wrote must open whole in this one.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { digestOf } from "../../tests/support/digest.ts";
import { boardOf } from "../core/board.ts";
import { dailySeed } from "../core/daily.ts";
import { rulesOf } from "../core/game.ts";
import { playAgain } from "../core/run.ts";
import { gameNamed, GAMES } from "../games/list.ts";
import { readBackup } from "./backup.ts";
import { readChallenge } from "./challenge.ts";
import { readListCode } from "./lists/list-code.ts";
import { verifyReplayFile } from "./replay-file.ts";

const bytes = (name) => readFileSync(`tests/frozen/${name}`);
const json = (name) => JSON.parse(bytes(name));

test.each(readdirSync("tests/frozen/replays"))("the golden replay %s gives what it always gave", (file) => {
  const replay = json(`replays/${file}`);
  const { board, kinds, digest } = json("golden.json")[file.replace(".json", "")];
  const game = gameNamed(replay.game);
  expect(verifyReplayFile(bytes(`replays/${file}`))).toMatchObject({
    ok: true,
    value: { replay, standard: true },
  });
  expect(digestOf(playAgain(rulesOf(game, replay), replay).events, kinds)).toBe(digest);
  expect(boardOf(game, replay)).toBe(board);
});

test.each(GAMES.flatMap((game) => Object.keys(game.modes).map((mode) => [game.rules.game, mode])))(
  "%s %s still has its released preset, as today's or as a former one",
  (name, mode) => {
    const game = gameNamed(name);
    const golden = json("golden.json")[mode === "classic" ? name : `${name}-${mode}`];
    const { preset, formerPresets } = game.modes[mode];
    const boards = [preset, ...formerPresets].map((settings) => boardOf(game, { mode, settings }));
    expect(boards).toContain(golden.board);
  },
);

test("a list code of format 1 opens", async () => {
  const { code, list } = json("list-1.json");
  expect(await readListCode(code)).toEqual({ ok: true, value: list });
});

test("a list code of format 2 opens with every kind of answer", async () => {
  const { code, list } = json("list-2.json");
  expect(await readListCode(code)).toEqual({ ok: true, value: list });
});

test.each(readdirSync("tests/frozen").filter((file) => file.startsWith("backup-")))(
  "%s opens whole",
  async (file) => {
    const { format, version, ...contents } = json(file);
    expect([format, version]).toEqual(["nibble-backup", 1]);
    expect(await readBackup(bytes(file))).toEqual({ ok: true, value: contents });
  },
);

test.each([
  ["run", 100],
  ["track", 100],
  ["score", 1],
])("a challenge of format 1 that holds the %s opens", async (holds, steps) => {
  const { seed, settings, moves } = json("replays/mathmagician.json");
  const { value } = await readChallenge(gameNamed("mathmagician"), json("challenges-1.json")[holds]);
  expect(value).toMatchObject({ seed, settings, name: "Zoë", score: 1000 });
  expect(value.track).toHaveLength(steps);
  expect(value.replay?.moves).toEqual(holds === "run" ? moves : undefined);
});

test("the daily seeds are the same in every version", () => {
  const eleventhOfJanuary2027 = 20_829;
  expect(GAMES.slice(0, 3).map(({ rules }) => dailySeed(rules.game, eleventhOfJanuary2027))).toEqual([
    999528948, 1249362136, 4277830703,
  ]);
});
