import { t } from "@lingui/core/macro";
import { CUSTOM, isFromFormerPreset, variantOf } from "../../core/board.ts";
import { isDefaultMode } from "../../core/game.ts";
import { listIn } from "../../core/question-list.ts";
import type { Replay } from "../../core/replay.ts";
import { gameNamed, modeOf } from "../../games/list.ts";
import { showVariant } from "../play/option-words.ts";
import { isolated, showDate } from "../ui/language/intl.ts";
import { translate } from "../ui/language/words.ts";

export function showTime(instant: string | number): string {
  return showDate(new Date(instant), { dateStyle: "medium", timeStyle: "short" });
}

/** A path's first step and world are its modes' presets, but do not go without saying. */
function variantToShow(replay: Replay): string {
  const variant = variantOf(gameNamed(replay.game), replay);
  const { options } = modeOf(replay);
  const unsaid = ["step", "world"].flatMap((name) => {
    const value = options[name]?.show(replay.settings);
    return value && !new URLSearchParams(variant).has(name) ? `${name}=${value}` : [];
  });
  return variant === CUSTOM ? variant : [...unsaid, variant].filter(Boolean).join("&");
}

function withDetails(name: string, replay: Replay): string {
  const game = gameNamed(replay.game);
  const parts = [name, showVariant(variantToShow(replay))];
  if (isFromFormerPreset(game, replay))
    parts.push(
      t({ message: `earlier version`, comment: "After a mode’s name, when its rules have changed since" }),
    );
  return parts.filter(Boolean).join(", ");
}

/** "Classic", "Quest, level 3" or "List: Friday quiz". */
export function modeName(replay: Replay): string {
  const { title, takesLists } = modeOf(replay);
  const list = takesLists ? listIn(replay.settings) : undefined;
  return withDetails(list ? `${translate(title)}: ${isolated(list.title)}` : translate(title), replay);
}

/** "Simon Reverse" or "Flippy Bit, checked at the line": a game's default mode goes without saying. */
export function boardName(replay: Replay): string {
  const { title } = gameNamed(replay.game);
  return isDefaultMode(replay.mode) ? withDetails(title, replay) : `${title} ${modeName(replay)}`;
}
