import { dice, LARGEST_SEED } from "../../core/random.ts";

/** A few characters that change whenever the text does. They are stored, so how they are made must not change. */
export function shortHash(text: string): string {
  return dice(0, text, 0)(0, LARGEST_SEED).toString(36);
}
