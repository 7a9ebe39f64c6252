import { t } from "@lingui/core/macro";
import { OPERATIONS } from "../../../../../games/mathmagician/rules/types.ts";
import { clockField, type ModeCard } from "../../../../play/mode-card.ts";
import { TABLES } from "../../../../ui/times-tables.ts";
import { operationTitles, wizard } from "../../card-art.tsx";
import { Frames } from "../../../../play/explaining/Counters.tsx";
import { showSum } from "../../../../ui/language/sums.ts";

export function card(): ModeCard {
  return {
    position: 2,
    group: "start",
    blurb: t({
      message: `Nib helps with the ones you find tricky.`,
      comment: "On a mode’s tile, in a child’s words. About 40 letters fit",
    }),
    audience: t({ message: `For getting better, at any age`, comment: "Who a mode is for" }),
    pitch: t({
      message: `Nib learns what you know, asks about the rest, and shows you how.`,
      comment: "Describes a mode",
    }),
    art: (
      <>
        <rect x="78" y="16" width="128" height="78" rx="10" fill="#fff8ec" />
        <svg x="84" y="22" width="116" height="36">
          <Frames first={8} more={5} />
        </svg>
        <text x="142" y="82" fontSize="19" fill="#14122b" direction="ltr">
          {showSum("8 + 5 = 13")}
        </text>
        {wizard("delighted")}
      </>
    ),
    fields: [
      {
        name: "operations",
        label: t`Only these operations`,
        kind: "some",
        values: OPERATIONS,
        titles: operationTitles(),
      },
      { name: "tables", label: t`Only these tables`, kind: "some", values: TABLES },
      clockField(),
    ],
  };
}
