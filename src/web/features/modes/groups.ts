import { t } from "@lingui/core/macro";
import type { CardOfMode } from "../../games/cards.ts";
import type { ModeGroup, Tile } from "../../play/mode-card.ts";

export type ShownCard = CardOfMode & Tile;

interface Group {
  readonly heading: string;
  readonly cards: readonly ShownCard[];
}

/** In the order of the page. */
function headings(): Readonly<Record<ModeGroup, string>> {
  return {
    start: t`Start here`,
    school: t`For school and exams`,
    harder: t`Ready for something harder?`,
    friends: t`With friends`,
  };
}

export function groupsOf(cards: readonly CardOfMode[]): readonly Group[] {
  const shown = cards.flatMap((card) => (card.hasNoTile ? [] : [card]));
  return Object.entries(headings())
    .map(([group, heading]) => ({ heading, cards: shown.filter((card) => card.group === group) }))
    .filter((group) => group.cards.length > 0);
}
