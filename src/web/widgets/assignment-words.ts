import { t } from "@lingui/core/macro";
import type { Assignment } from "../../api/replies.ts";
import { modeNamed } from "../../core/game.ts";
import { gameNamed, modeOf } from "../../games/list.ts";
import { showVariant } from "../play/option-words.ts";
import { showDate } from "../ui/language/intl.ts";
import { translate } from "../ui/language/words.ts";

type Summarised = Pick<Assignment, "title" | "game" | "mode" | "goal" | "due">;

/** What makes an assignment done. */
export function aimOf({ game, mode, goal }: Pick<Summarised, "game" | "mode" | "goal">): string {
  return goal === undefined
    ? translate(modeOf({ game, mode }).aim)
    : t({ message: `Reach ${goal}`, comment: "The score that an assignment asks for" });
}

export function dueInWords(due: number): string {
  const day = showDate(due, { weekday: "short", day: "numeric", month: "short" });
  return due < Date.now() ? t`Was due ${day}` : t`Due ${day}`;
}

/** `MathMagician: Sprint, seconds: 60 · Reach 20 · Due Fri 15 Jan` */
export function summaryOf(assignment: Summarised, variant = ""): string {
  const { title, game, mode, due } = assignment;
  const what = [titleOf(game, mode), showVariant(variant)].filter((part) => part && part !== title);
  const parts = [what.join(", "), aimOf(assignment)];
  if (due !== undefined) parts.push(dueInWords(due));
  return parts.filter(Boolean).join(" · ");
}

export function titleOf(name: string, mode: string): string {
  const game = gameNamed(name);
  const { title, isPaper } = modeNamed(game, mode);
  return isPaper ? translate(title) : `${game.title}: ${translate(title)}`;
}
