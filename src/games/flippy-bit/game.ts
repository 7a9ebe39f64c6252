import type { Game } from "../../core/game.ts";
import { rules } from "./rules.ts";
import type { FlippyBit, Settings } from "./types.ts";

export const CLASSIC: Settings = {
  check: "always",
  fall: 12_000,
  shortestSpawnGap: 1000,
  longestSpawnGap: 3000,
  ramp: { firstGap: 15_000, shrink: 1000, shortestGap: 2000, step: 6 },
};

export const flippyBit: Game<FlippyBit> = {
  title: "Flippy Bit",
  rules,
  modes: { classic: CLASSIC },
  options: { check: ["always", "line"] },
  unranked: [],
};
