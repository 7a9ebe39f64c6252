import { t } from "@lingui/core/macro";
import { nth } from "../../../core/nth.ts";
import type { Path } from "../../../core/path.ts";
import type { ModeCard } from "../mode-card.ts";
import { translate } from "../../ui/language/words.ts";

/** Players meet a guardian on its map, so the card is only for setting one as work. */
export function guardianCard({ worlds }: Path): ModeCard {
  return {
    position: 20,
    hasNoTile: true,
    audience: t({ message: `For the end of a world`, comment: "A world is a group of steps on a path" }),
    pitch: t({
      message: `A mixed review of one world of the path, played as a fight with its guardian.`,
      comment: "A review is revision of what was learnt",
    }),
    fields: [
      {
        name: "world",
        label: t({ message: `World`, comment: "A group of steps on a path" }),
        kind: "one",
        usual: () => nth(worlds, 0).id,
        titles: Object.fromEntries(worlds.map(({ id, topic }) => [id, translate(topic)])),
      },
    ],
  };
}
