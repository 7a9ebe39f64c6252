import type { Game } from "../../core/game.ts";
import { choice } from "../../core/option.ts";
import { rulesWith } from "./rules.ts";
import type { FlippyBit, Settings } from "./types.ts";

export const CLASSIC: Settings = {
  check: "always",
  fall: 12_000,
  shortestSpawnGap: 1000,
  longestSpawnGap: 3000,
  ramp: { firstGap: 15_000, shrink: 1000, shortestGap: 2000, step: 6 },
};

export const CHECK = choice<Settings, "check">("check", ["always", "line"]);

export const classicFlippyBit: Game<FlippyBit> = {
  title: "Flippy Bit",
  rules: rulesWith({}),
  modes: { classic: CLASSIC },
  options: { classic: { check: CHECK } },
  unranked: [],
};
