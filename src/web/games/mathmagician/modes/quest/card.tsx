import { t } from "@lingui/core/macro";
import type { ModeCard } from "../../../../play/mode-card.ts";
import { LinkButton } from "../../../../ui/Button.tsx";
import { Icon } from "../../../../ui/Icon.tsx";
import { CASTLE, PEN, wizard } from "../../card-art.tsx";
import { QuestMap } from "./QuestMap.tsx";
import { questStanding } from "./standing.ts";

export function card(): ModeCard {
  return {
    position: 8,
    group: "start",
    isRetired: true,
    blurb: t({
      message: `Win stars on twelve levels.`,
      comment: "On a mode’s tile, in a child’s words. About 40 letters fit",
    }),
    audience: t({ message: `For age six and up`, comment: "Who a mode is for" }),
    pitch: t({
      message: `Twelve levels, from first sums to algebra, that fall at your own pace.`,
      comment: "Describes a mode",
    }),
    scoreNote: t({
      message: `That is for this level and all the later ones. One level is worth 200.`,
      comment: "For a teacher who sets this mode as work",
    }),
    art: (
      <>
        {CASTLE}
        <path
          d="M66 92c30 4 4-40 30-42s22-26 60-26"
          stroke="#ffe98a"
          strokeWidth="4"
          strokeDasharray="0 8"
          {...PEN}
        />
        {[
          [70, 62],
          [90, 26],
          [146, 10],
        ].map(([x = 0, y = 0]) => (
          <g key={x} transform={`translate(${x} ${y})`} color="#ffd23f" fontSize="20">
            <Icon name="star" />
          </g>
        ))}
        {wizard("delighted")}
      </>
    ),
    fields: [{ name: "level", label: t`Level`, kind: "one" }],
    links: (options) => (
      <LinkButton icon="print" href={`#/worksheet?${options || "level=1"}`}>
        {t`Worksheet`}
      </LinkButton>
    ),
    optionsButton: { label: t`Levels`, icon: "map" },
    Levels: QuestMap,
    standingOf: questStanding,
  };
}
