import { nth } from "../core/nth.ts";
import { COLOURS, type Profile } from "../files/profile.ts";

/** Nib has this colour on a pupil's card, beside their name and in their games, for those who cannot read yet. */
export function colourOf(number: number): Profile["colour"] {
  return nth(COLOURS, number % COLOURS.length);
}
