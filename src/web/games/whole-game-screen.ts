import { DEFAULT_MODE } from "../../core/game.ts";
import { gameNamed } from "../../games/list.ts";
import type { GameScreen } from "../play/loop/game-screen.ts";
import type { UiTypes } from "../play/loop/session.ts";
import { findScreen } from "./screens.ts";

/**
 * A mode's screen with all of its game's modes and rules, which a replay or a challenge may call for. A mode that the
 * game does not have gets the default one's screen, whose game can then say what is wrong.
 */
export async function wholeGameScreen(name: string, mode: string): Promise<GameScreen<UiTypes>> {
  const screen = (await findScreen(name, mode)) ?? (await findScreen(name, DEFAULT_MODE));
  if (!screen) throw new RangeError(`The game ${name} has no screen.`);
  return { ...screen, game: gameNamed(name) };
}
