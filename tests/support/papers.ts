import { toReplay } from "../../src/core/record.ts";
import type { Replay } from "../../src/core/replay.ts";
import { flippyBit } from "../../src/games/flippy-bit/game.ts";
import { Player } from "./player.ts";

export const PAPER = "mode=paper&topics=hex-to-bits&length=5";

/** A few seconds of a `PAPER`, with one switch flipped. It is left on its second page, or handed in. Most seeds then give 0. */
export function hastyPaper(
  { id, settings, seed, startedAt = "2026-01-12T10:00:00.000Z" },
  { isHandedIn },
): Replay {
  const { rules } = flippyBit;
  const player = new Player(rules, settings, seed).until(({ phase }) => phase.kind === "playing");
  player
    .wait(2000)
    .play({ kind: "flip", bit: 0 }, { kind: "turn", to: isHandedIn ? 5 : 1 })
    .wait(2000);
  if (isHandedIn) player.play({ kind: "submit" });
  return toReplay(rules, player.run, { id, startedAt, mode: "paper" });
}
