import { t } from "@lingui/core/macro";
import { guardianAddress, lessonAddress, stepAddress, type Path } from "../../../core/path.ts";
import type { Journey, Next } from "../../../learning/journey.ts";
import { translate } from "../../ui/language/words.ts";

export interface Onward {
  readonly words: string;
  readonly href: string;
}

/** A player who has hidden the castle is led past its guardians. `taught` is the step whose lesson they have just had. */
export function onwardFrom(path: Path, { guarded, next }: Journey, isPlain = false, taught?: string): Onward {
  if (guarded && !isPlain) {
    const world = translate(guarded.title);
    return { words: t`Meet the guardian of ${world}`, href: guardianAddress(path, guarded) };
  }
  return { words: nextInWords(next), href: addressOf(path, next, taught) };
}

/** A step begins with its lesson, unless it is a review or the lesson is just over. */
function addressOf(path: Path, { why, step }: Next, taught: string | undefined): string {
  return why === "review" || step.id === taught ? stepAddress(path, step) : lessonAddress(path, step);
}

export function nextInWords({ why, step: { title } }: Next): string {
  const step = translate(title);
  return {
    new: step,
    again: t`One more try: ${step}`,
    back: t`A step back: ${step}`,
    review: t({ message: `Review: ${step}`, comment: "Going over an earlier step again" }),
  }[why];
}
