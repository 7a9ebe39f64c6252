// A released price must not rise, since it is also what was paid.

import { sparksEarned, type Earnings } from "./earnings.ts";

/** In sparks, by kind of item. Ten minutes of play earn a hundred. */
const PRICES = {
  hat: {
    "party-hat": 10,
    beanie: 40,
    "flower-crown": 70,
    "cowboy-hat": 90,
    "chef-hat": 110,
    "pirate-hat": 130,
    "top-hat": 140,
    "viking-helmet": 160,
    "propeller-cap": 180,
    crown: 200,
  },
  face: {
    blush: 20,
    "round-glasses": 50,
    moustache: 80,
    "star-glasses": 110,
    whiskers: 130,
    "hero-mask": 170,
  },
  wand: {
    "pencil-wand": 30,
    "lolly-wand": 70,
    "flower-wand": 100,
    "bolt-wand": 130,
    "moon-wand": 160,
    "crystal-wand": 190,
  },
  pet: { snail: 60, chick: 90, cat: 130, "mini-robot": 160, jellyfish: 180, dragon: 200 },
  beam: { "bubble-beam": 50, "heart-beam": 90, "lightning-beam": 130, "star-beam": 160, "rainbow-beam": 200 },
  finish: {
    "wood-finish": 40,
    "candy-finish": 80,
    "leaf-finish": 120,
    "galaxy-finish": 170,
    "gold-finish": 200,
  },
} as const;

export type ItemKind = keyof typeof PRICES;
export type ItemId = { [Kind in ItemKind]: keyof (typeof PRICES)[Kind] }[ItemKind];

export interface Item {
  readonly id: ItemId;
  readonly kind: ItemKind;
  readonly price: number;
}

export const ITEMS = Object.entries(PRICES).flatMap(([kind, prices]) =>
  Object.entries(prices).map(([id, price]) => ({ id, kind, price }) as Item),
);

/**
 * `bought` gives all that had been earned at each purchase. If two devices spent the same sparks, both purchases stay, and
 * what goes beyond that is forgiven.
 */
export function sparksLeft(earnings: Earnings, bought: Readonly<Record<string, number>>): number {
  const purchases = ITEMS.flatMap(({ id, price }) =>
    bought[id] === undefined ? [] : { price, earned: bought[id] },
  );
  const spent = purchases
    .sort((a, b) => a.earned - b.earned)
    .reduce((sum, { price, earned }) => Math.min(sum + price, earned), 0);
  return Math.max(0, sparksEarned(earnings) - spent);
}
