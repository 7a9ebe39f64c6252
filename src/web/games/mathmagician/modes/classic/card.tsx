import { t } from "@lingui/core/macro";
import type { ModeCard } from "../../../../play/mode-card.ts";
import { box, CASTLE, wizard } from "../../card-art.tsx";

export function card(): ModeCard {
  return {
    position: 1,
    group: "start",
    blurb: t({
      message: `Zap the falling sums to save the castle.`,
      comment: "On a mode’s tile, in a child’s words. About 40 letters fit",
    }),
    audience: t({ message: `For quick thinkers`, comment: "Who a mode is for" }),
    pitch: t({
      message: `Four minutes of falling sums, tables and two-step questions.`,
      comment: "Describes a mode",
    }),
    scoreNote: t({
      message: `More sums fall than anyone can solve, so those that land are not counted as wrong. To mark every question, set a list or Tables check.`,
      comment: "For a teacher who sets this mode as work. “Tables check” is the name of another mode",
    }),
    art: (
      <>
        {CASTLE}
        {box("7 × 8", 96, 56, "#ffd23f", 5)}
        {box("9 + 6", 112, 22, "#ff8fc7", -5)}
        {wizard("happy")}
      </>
    ),
  };
}
