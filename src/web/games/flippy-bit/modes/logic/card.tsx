import { t } from "@lingui/core/macro";
import type { ModeCard } from "../../../../play/mode-card.ts";
import { fireField, invader, scene } from "../../card-art.tsx";

export function card(): ModeCard {
  return {
    position: 8,
    group: "harder",
    blurb: t({ message: `AND, OR, XOR, NOT and shifts.`, comment: "On a mode's tile. About 40 letters fit" }),
    audience: t`For programmers`,
    pitch: t`AND, OR, XOR, NOT, shifts and sums, worked out in eight bits.`,
    // eslint-disable-next-line lingui/no-unlocalized-strings -- AND is a sign in every language
    art: scene("00001100", invader("3C AND 0F", 7, 110)),
    fields: [fireField()],
  };
}
