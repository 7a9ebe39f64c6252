import type { Game } from "../core/game.ts";
import { message, type Message } from "../core/message.ts";
import type { GameTypes } from "../core/rules.ts";

export function modeTitle({ title }: Game<GameTypes>, mode: Message): Message {
  return message("{game}: {mode}", { game: title, mode });
}
