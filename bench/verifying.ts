import { GAMES } from "../src/games/list.ts";
import type * as Library from "../src/library/index.ts";
import { botReplay } from "../tests/support/bots.ts";
import { median, rounded, type Figures } from "./figures.ts";

const RUNS = 20;
const ROUNDS = 21;
const BUILT = "../dist/node/library.js";

/** From a file's text to its verdict in the built library, against the time that the runs took to play. */
export async function verifying(): Promise<Figures> {
  const { verifyReplay } = (await import(BUILT)) as typeof Library;
  const figures: Figures = {};
  for (const game of GAMES) {
    const replays = Array.from({ length: RUNS }, (_, seed) => botReplay(game, seed));
    const files = replays.map((replay) => JSON.stringify(replay));
    const played = replays.reduce((sum, { duration }) => sum + duration, 0);
    const took = median(
      Array.from({ length: ROUNDS }, () => {
        const began = performance.now();
        if (!files.every((file) => verifyReplay(JSON.parse(file)).ok))
          throw new Error("A bot's run did not verify.");
        return performance.now() - began;
      }),
    );
    figures[game.title] = {
      "ms a run": rounded(took / RUNS),
      "times faster": rounded(played / took),
      target: 100_000,
    };
  }
  return figures;
}
