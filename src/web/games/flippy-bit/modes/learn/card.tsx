import { t } from "@lingui/core/macro";
import type { ModeCard } from "../../../../play/mode-card.ts";
import { baseField } from "../../card-art.tsx";

export function card(): ModeCard {
  return {
    position: 11,
    // The first steps of the Bits path teach the same.
    hasNoTile: true,
    isRetired: true,
    audience: t`For those who have never seen binary`,
    pitch: t`Nib shows you how, from four bits to eight. There is no way to lose.`,
    fields: [baseField()],
  };
}
