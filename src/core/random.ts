import { nth } from "./nth.ts";

export const LARGEST_SEED = 0xffff_ffff;

/** Rolls a whole number from `least` to `most`, both included. */
export type Dice = (least: number, most: number) => number;

/** Spreads every bit of the input over the whole output, in 32-bit arithmetic that all engines agree on. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85eb_ca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2_ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

function stir(hash: number, value: number): number {
  return scramble(scramble(hash + 0x9e37_79b9) ^ value);
}

/**
 * The dice for the `index`th thing of a named stream. Its rolls depend on nothing else, so the Nth question
 * is the same for everyone with the seed, however they play.
 */
export function dice(seed: number, stream: string, index: number): Dice {
  let hash = stir(seed, index);
  for (let at = 0; at < stream.length; at++) hash = stir(hash, stream.charCodeAt(at));
  let rolls = 0;
  return (least, most) => least + Math.floor((stir(hash, rolls++) / (LARGEST_SEED + 1)) * (most - least + 1));
}

export function pick<Item>(roll: Dice, items: readonly Item[]): Item {
  return nth(items, roll(0, items.length - 1));
}

export function shuffled<Item>(roll: Dice, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(roll(0, left.length - 1), 1));
}
