import { t } from "@lingui/core/macro";
import type { ModeCard } from "../mode-card.ts";

/** A teacher starts a live game from their class's page. */
export function liveCard(): ModeCard {
  return {
    position: 30,
    hasNoTile: true,
    isNeverOffered: true,
    audience: t`For a whole class at once`,
    pitch: t({
      message: `One question after another, until the room’s time is up.`,
      comment: "The room is the group that plays a live game together",
    }),
  };
}
