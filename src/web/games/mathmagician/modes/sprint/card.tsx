import { t } from "@lingui/core/macro";
import { OPERATIONS } from "../../../../../games/mathmagician/rules/types.ts";
import type { ModeCard } from "../../../../play/mode-card.ts";
import { box, operationTitles, PEN, wizard } from "../../card-art.tsx";

export function card(): ModeCard {
  return {
    position: 6,
    group: "school",
    blurb: t({
      message: `How many can you do before time is up?`,
      comment: "On a mode’s tile, in a child’s words. About 40 letters fit",
    }),
    audience: t({ message: `For interviews and mental maths`, comment: "Who a mode is for" }),
    pitch: t({
      message: `One question at a time for two minutes. How many can you do?`,
      comment: "Describes a mode",
    }),
    art: (
      <>
        <path d="M74 44h18M68 56h22M78 68h14" stroke="#ffe98a" strokeWidth="4" {...PEN} />
        {box("7 × 86", 130, 72, "#7df9e1", -6)}
        <circle cx="176" cy="38" r="21" fill="#fff8ec" stroke="#ff5468" strokeWidth="5" />
        <path d="M170 11h12" stroke="#ff5468" strokeWidth="5" {...PEN} />
        <path d="m176 38 8-11" stroke="#14122b" strokeWidth="4" {...PEN} />
        {wizard("focused")}
      </>
    ),
    fields: [
      {
        name: "operations",
        label: t({ message: `Operations`, comment: "Adding, subtracting, multiplying and dividing" }),
        kind: "any",
        values: OPERATIONS,
        titles: operationTitles(),
      },
      { name: "add", label: t`Numbers to add and subtract`, kind: { sign: "+" } },
      { name: "multiply", label: t`Numbers to multiply and divide`, kind: { sign: "×" } },
      { name: "seconds", label: t`Seconds`, kind: "one", values: ["30", "60", "120", "300", "600"] },
    ],
  };
}
