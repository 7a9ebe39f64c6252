import { t } from "@lingui/core/macro";
import type { ModeCard } from "../../../../play/mode-card.ts";
import { LinkButton } from "../../../../ui/Button.tsx";
import { TABLES } from "../../../../ui/times-tables.ts";
import { PEN, wizard } from "../../card-art.tsx";
import { showSum } from "../../../../ui/language/sums.ts";

export function card(): ModeCard {
  return {
    position: 4,
    title: t({ message: `Times tables and lists`, comment: "The name of a mode" }),
    optionsButton: {
      label: t({ message: `Choose`, comment: "A button: pick which times tables to learn" }),
      icon: "list",
    },
    group: "school",
    blurb: t({
      message: `Pick the ones to learn.`,
      comment: "On a mode’s tile, in a child’s words. About 40 letters fit",
    }),
    audience: t({ message: `For homework and times tables`, comment: "Who a mode is for" }),
    pitch: t({
      message: `Tables that you pick, or a teacher’s own list. Missed ones come back.`,
      comment: "Describes a mode",
    }),
    scoreNote: t({
      message: `A wrong answer that is typed again correctly loses no points, but you see how many were wrong. For times tables, Tables check marks only first answers.`,
      comment: "For a teacher who sets this mode as work. “Tables check” is the name of another mode",
    }),
    art: (
      <>
        <g transform="rotate(4 130 55)">
          <rect x="90" y="12" width="92" height="90" rx="8" fill="#fff8ec" />
          {["1 × 6", "2 × 6", "3 × 6"].map((text, index) => (
            <g key={text} transform={`translate(0 ${26 * index})`}>
              <path
                d="m100 31 5 5 8-10"
                stroke="#17b862"
                strokeWidth="3.5"
                opacity={index < 2 ? 1 : 0.2}
                {...PEN}
              />
              <text x="146" y="38" fontSize="18" fill="#14122b" direction="ltr">
                {showSum(text)}
              </text>
            </g>
          ))}
        </g>
        {wizard("happy")}
      </>
    ),
    fields: [{ name: "tables", label: t`Times tables`, kind: "any", values: TABLES }],
    links: (options) => (
      <>
        <LinkButton icon="print" href={`#/worksheet?${options}`}>
          {t`Worksheet`}
        </LinkButton>
        <LinkButton icon="list" href="#/lists">
          {t`Your own lists`}
        </LinkButton>
      </>
    ),
  };
}
