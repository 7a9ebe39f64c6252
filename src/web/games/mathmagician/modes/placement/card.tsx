import { t } from "@lingui/core/macro";
import type { ModeCard } from "../../../../play/mode-card.ts";

export function card(): ModeCard {
  return {
    position: 7,
    // Players find it on the map of the path.
    hasNoTile: true,
    audience: t({ message: `For anyone new to the Numbers path`, comment: "Who a mode is for" }),
    pitch: t({
      message: `Up to 15 questions with no clock find the step to start on.`,
      comment: "Describes a mode",
    }),
    scoreNote: t({
      message: `Its score says nothing about a pupil, so set none. Your class’s page shows where each was placed.`,
      comment: "For a teacher who sets this mode as work",
    }),
  };
}
