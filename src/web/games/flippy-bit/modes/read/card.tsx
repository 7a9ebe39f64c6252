import { t } from "@lingui/core/macro";
import type { ModeCard } from "../../../../play/mode-card.ts";
import { baseField, invader } from "../../card-art.tsx";

export function card(): ModeCard {
  return {
    position: 5,
    group: "harder",
    blurb: t({
      message: `The bits fall, and you type the number.`,
      comment: "On a mode's tile. About 40 letters fit",
    }),
    audience: t`For reading bits at a glance`,
    pitch: t`The other way round: the bits fall, and you type their value.`,
    art: (
      <>
        {invader("0011 1100", 4, 110)}
        <rect x="84" y="78" width="52" height="24" rx="7" fill="#fff8ec" stroke="#ffd23f" strokeWidth="2" />
        <text x="110" y="97" fontSize="19" fill="#14122b">
          3C
        </text>
      </>
    ),
    fields: [baseField()],
  };
}
