import { lessonAddress, stepAddress, type Path } from "../../../core/path.ts";
import type { Next } from "../../../learning/journey.ts";

/** Only a review goes straight to the game. */
export function addressOf(path: Path, { why, step }: Next): string {
  return why === "review" ? stepAddress(path, step) : lessonAddress(path, step);
}

export function nextInWords({ why, step: { title } }: Next): string {
  return {
    new: title,
    again: `One more try: ${title}`,
    back: `A step back: ${title}`,
    review: `Review: ${title}`,
  }[why];
}
