import type { Game } from "../core/game.ts";
import { message, type Message } from "../core/message.ts";
import type { GameTypes } from "../core/rules.ts";

export function modeTitle({ title }: Game<GameTypes>, mode: Message): Message {
  return message("{game}: {mode}", { game: title, mode });
}

/** Flippy Bit's rules run it, but it may ask from either path, so it does not go by that game's name. */
export function isTestPaper(mode: string): boolean {
  return mode === "paper";
}
