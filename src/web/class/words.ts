import type { Assignment } from "../../api/replies.ts";
import { modeTitle } from "../../core/game.ts";
import { gameNamed } from "../../games/list.ts";

const DAY = new Intl.DateTimeFormat(undefined, { weekday: "short", day: "numeric", month: "short" });

/** `MathMagician: Sprint · Score 20 · Due Fri 15 Jan` */
export function termsOf({
  title,
  game,
  mode,
  goal,
  due,
}: Pick<Assignment, "title" | "game" | "mode" | "goal" | "due">): string {
  return [
    titleOf(game, mode) === title ? [] : titleOf(game, mode),
    goal === undefined ? [] : `Score ${goal}`,
    due === undefined ? [] : `${due < Date.now() ? "Was due" : "Due"} ${DAY.format(due)}`,
  ]
    .flat()
    .join(" · ");
}

export function titleOf(name: string, mode: string): string {
  const game = gameNamed(name);
  return `${game.title}: ${modeTitle(game, mode)}`;
}
