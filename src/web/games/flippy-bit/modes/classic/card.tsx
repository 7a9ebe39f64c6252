import { t } from "@lingui/core/macro";
import type { ModeCard } from "../../../../play/mode-card.ts";
import { checkField, invader, scene } from "../../card-art.tsx";

export function card(): ModeCard {
  return {
    position: 1,
    group: "start",
    blurb: t({
      message: `Flip the bits to zap the invaders.`,
      comment: "On a mode's tile. About 40 letters fit",
    }),
    audience: t`For anyone who has met hex`,
    pitch: t`Flip eight bits to match the lowest invader, faster and faster.`,
    art: scene(
      "00111100",
      invader("A5", 0, 42, 16, 44),
      invader("3C", 1, 110),
      invader("F1", 2, 178, 22, 44),
    ),
    fields: [checkField()],
  };
}
