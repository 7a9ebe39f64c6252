// What a round is called. The server stores the English, also as the heading of the round's column in a markbook.
import type { Game } from "../../core/game.ts";
import { inEnglish, message, type Message } from "../../core/message.ts";
import { stepsOf } from "../../core/path.ts";
import type { GameTypes } from "../../core/rules.ts";
import { LIVE_GAMES } from "../../games/live-games.ts";
import { modeTitle } from "../mode-title.ts";

export function ownLevelTitle({ title }: Game<GameTypes>): Message {
  // For translators: The title of a live game in which each pupil gets questions that suit them.
  return message("{game}, at your own level", { game: title });
}

export function tablesTitle(tables: string): Message {
  // For translators: The title of a live game. {tables} is like “3, 4, 8”.
  return message("Times tables: {tables}", { tables });
}

/** The message that a stored title was made from. A list's title, or one that a teacher wrote, stays as it is. */
export function roundTitleFrom(stored: string): Message | string {
  const titles = LIVE_GAMES.flatMap(({ game, path }) => [
    ownLevelTitle(game),
    ...Object.values(game.modes).map(({ title }) => modeTitle(game, title)),
    ...stepsOf(path).map(({ title }) => title),
  ]);
  const tables = tablesTitle(stored.replace(/^\D*/, ""));
  return [...titles, tables].find((title) => inEnglish(title) === stored) ?? stored;
}
