import type { WrongAnswer } from "../../../core/attempt.ts";
import type { Rules } from "../../../core/rules.ts";
import type { Log } from "../../../core/run.ts";
import { unsolved } from "../rules/field.ts";
import type { Box, MathMagician } from "../rules/types.ts";
import { watchWithoutLateAnswers } from "./late-answers.ts";

interface TriedBox extends Box {
  readonly typed: string;
}

export interface UnplacedAnswer {
  /** How many boxes had come when it was given. */
  readonly spawned: number;
}

/**
 * While several boxes fall, a wrong answer is taken to be for the one of them that is next solved or lands. This removes
 * that box's answers from `unplaced`, which is in the order given.
 */
export function takeAnswersFor<T extends UnplacedAnswer>({ id }: Box, unplaced: T[]): readonly T[] {
  return unplaced.splice(unplaced.findLastIndex(({ spawned }) => spawned <= id) + 1);
}

/** In the order given. An answer that no box takes is for the oldest. */
export function answeredWrongly(log: Log<MathMagician>, rules: Rules<MathMagician>): readonly TriedBox[] {
  const tried: TriedBox[] = [];
  const unplaced: (UnplacedAnswer & { readonly place: number; readonly typed: string })[] = [];
  watchWithoutLateAnswers(rules, log, (before, { events }) => {
    for (const event of events) {
      // A correction is copied from the screen, so it is no answer.
      if (event.kind === "mistake" && !before.isCorrecting) {
        const [oldest] = unsolved(before);
        if (!oldest) continue;
        unplaced.push({ spawned: before.spawned, place: tried.length, typed: event.typed });
        tried.push({ ...oldest, typed: event.typed });
      } else if (event.kind === "solved" || event.kind === "missed") {
        const box = unsolved(before).find(({ question }) => question === event.question);
        if (box)
          for (const { place, typed } of takeAnswersFor(box, unplaced)) tried[place] = { ...box, typed };
      }
    }
  });
  return tried;
}

export function wrongAnswers(log: Log<MathMagician>, rules: Rules<MathMagician>): readonly WrongAnswer[] {
  return answeredWrongly(log, rules).map(({ question, typed }) => ({ question: question.text, typed }));
}
