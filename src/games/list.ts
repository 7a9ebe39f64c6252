import type { Game } from "../core/game.ts";
import type { Shape } from "../core/rules.ts";
import { flippyBit } from "./flippy-bit/game.ts";
import { mathMagician } from "./mathmagician/game.ts";
import { simon } from "./simon/game.ts";

export const GAMES: readonly Game<Shape>[] = [simon, flippyBit, mathMagician];
