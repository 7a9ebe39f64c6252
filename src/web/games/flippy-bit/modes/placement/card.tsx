import { t } from "@lingui/core/macro";
import type { ModeCard } from "../../../../play/mode-card.ts";

export function card(): ModeCard {
  return {
    position: 10,
    // Players find it on the map of the path.
    hasNoTile: true,
    audience: t`For those who know some binary already`,
    pitch: t`A few questions show where on the Bits path to start.`,
    scoreNote: t`Its score says little, since it asks harder questions until some are wrong.`,
  };
}
