import { t } from "@lingui/core/macro";
import { clockField, type ModeCard } from "../../../../play/mode-card.ts";
import { Nib } from "../../../../ui/Nib.tsx";
import { invader, scene } from "../../card-art.tsx";

export function card(): ModeCard {
  return {
    position: 2,
    group: "start",
    blurb: t({
      message: `Get quick at the hex you find tricky.`,
      comment: "On a mode's tile. About 40 letters fit",
    }),
    audience: t`For getting quick at hex`,
    pitch: t`Nib learns which digits slow you down, and asks about those.`,
    art: scene(
      "11010000",
      <Nib mood="focused" x="34" y="20" width="52" height="52" />,
      invader("D0", 3, 140),
    ),
    fields: [clockField()],
  };
}
