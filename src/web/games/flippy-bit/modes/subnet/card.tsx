import { t } from "@lingui/core/macro";
import type { ModeCard } from "../../../../play/mode-card.ts";
import { fireField, invader, scene } from "../../card-art.tsx";

export function card(): ModeCard {
  return {
    position: 7,
    group: "harder",
    blurb: t({
      message: `Work out masks and network addresses.`,
      comment: "On a mode's tile. About 40 letters fit",
    }),
    audience: t`For networking students`,
    pitch: t`Set the last octet of a mask, or of the network that an address is in.`,
    art: scene(
      "11000000",
      <path d="M36 44h148" stroke="#7df9e1" strokeWidth="2" strokeDasharray="3 4" />,
      invader("/26", 1, 34, 20, 40),
      invader("200/27", 5, 110),
      invader("/30", 2, 186, 20, 40),
    ),
    fields: [fireField()],
  };
}
