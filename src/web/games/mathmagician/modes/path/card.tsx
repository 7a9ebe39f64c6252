import { NUMBER_STEPS } from "../../../../../arithmetic/path/worlds.ts";
import { mapAddress } from "../../../../../core/path.ts";
import { numbersPath } from "../../../../../games/mathmagician/numbers-path.ts";
import type { ModeCard } from "../../../../play/mode-card.ts";
import { LinkButton } from "../../../../ui/Button.tsx";
import { box, PEN, wizard } from "../../card-art.tsx";

export const card: ModeCard = {
  position: 0,
  fold: "Choose a step, and link",
  audience: "For age five and up",
  pitch: "Small steps from counting to equations. Nib shows you each one first.",
  front: mapAddress(numbersPath),
  art: (
    <>
      <path
        d="M66 96c40 0 20-34 54-36s26-34 76-36"
        stroke="#ffe98a"
        strokeWidth="4"
        strokeDasharray="0 8"
        {...PEN}
      />
      {box("1, 2", 96, 88, "#2fd67b", -6)}
      {box("3 × 4", 128, 54, "#ffd23f", 4)}
      {box("2x", 186, 24, "#ff8fc7", -4)}
      {wizard("happy")}
    </>
  ),
  fields: [
    {
      name: "step",
      label: "Step",
      kind: "one",
      usual: () => NUMBER_STEPS[0]?.id,
      titles: Object.fromEntries(NUMBER_STEPS.map(({ id, title }, at) => [id, `${at + 1}. ${title}`])),
    },
    { name: "help", label: "Part", kind: "one", titles: { off: "The game", on: "The lesson" } },
  ],
  links: (options) => (
    <LinkButton
      icon="print"
      href={`#/worksheet?step=${new URLSearchParams(options).get("step") ?? NUMBER_STEPS[0]?.id ?? ""}`}
    >
      Worksheet
    </LinkButton>
  ),
};
