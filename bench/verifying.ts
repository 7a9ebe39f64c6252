import { execFileSync } from "node:child_process";
import { nth } from "../src/core/nth.ts";
import { GAMES } from "../src/games/list.ts";
import { botReplay } from "../tests/support/bots.ts";
import { median, rounded, type Figures } from "./figures.ts";

const RUNS = 20;

/** From a file's text to its verdict, against the time that the runs took to play. */
export function verifying(): Figures {
  const runs = GAMES.map((game) => Array.from({ length: RUNS }, (_, seed) => botReplay(game, seed)));
  const input = JSON.stringify(runs.map((replays) => replays.map((replay) => JSON.stringify(replay))));
  const output = execFileSync(process.execPath, ["bench/time-verifying.js"], {
    input,
    encoding: "utf8",
  });
  const figures: Figures = {};
  for (const [index, took] of (JSON.parse(output) as number[][]).map(median).entries()) {
    const played = nth(runs, index).reduce((sum, { duration }) => sum + duration, 0);
    figures[nth(GAMES, index).title] = {
      "ms a run": rounded(took / RUNS),
      "times faster": rounded(played / took),
      target: 100_000,
    };
  }
  return figures;
}
