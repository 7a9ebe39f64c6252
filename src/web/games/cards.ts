import type { Game } from "../../core/game.ts";
import type { GameTypes } from "../../core/rules.ts";
import type { ModeCard } from "../play/mode-card.ts";
import { translate } from "../ui/language/words.ts";

const CARDS = import.meta.glob<() => ModeCard>("./*/modes/*/card.tsx", { eager: true, import: "card" });

export type CardOfMode = ModeCard & { readonly mode: string; readonly title: string };

/** A card for each of a game's modes, in the order in which they are offered. */
export function cardsOf(game: Game<GameTypes>): readonly CardOfMode[] {
  const cards = Object.entries(game.modes).map(([mode, { title }]) => {
    const card = CARDS[`./${game.name}/modes/${mode}/card.tsx`];
    if (!card) throw new RangeError(`${game.title}’s mode ${mode} has no card.tsx.`);
    return { title: translate(title), ...card(), mode };
  });
  return cards.filter(({ isNeverOffered }) => !isNeverOffered).sort((a, b) => a.position - b.position);
}
