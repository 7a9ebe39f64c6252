import { modeNamed } from "../core/game.ts";
import { inEnglish, type Message } from "../core/message.ts";
import { stepsOf } from "../core/path.ts";
import { gameNamed, type ModeName } from "../games/list.ts";
import { PATHS } from "../games/paths.ts";
import { modeTitle } from "./mode-title.ts";

/** The message that gave untitled work its English title. A title that a teacher wrote stays as it is. */
export function usualTitleFrom(stored: string, { game: name, mode }: ModeName): Message | string {
  const game = gameNamed(name);
  const onPaths = PATHS.filter((path) => path.game === name).flatMap((path) => [
    ...stepsOf(path).map(({ title }) => title),
    ...path.worlds.map(({ topic }) => topic),
  ]);
  const { title: ofMode, isPaper } = modeNamed(game, mode);
  const titles = [modeTitle(game, ofMode), ...(isPaper ? [ofMode] : []), ...onPaths];
  return titles.find((title) => inEnglish(title) === stored) ?? stored;
}
