import type { WrongAnswer } from "../../../core/attempt.ts";
import type { Rules } from "../../../core/rules.ts";
import type { Log } from "../../../core/run.ts";
import { unsolved } from "../rules/field.ts";
import type { Box, MathMagician } from "../rules/types.ts";
import { watchWithoutLateAnswers } from "./late-answers.ts";

interface TriedBox extends Box {
  readonly typed: string;
}

/**
 * While several boxes fall, a wrong answer is taken to be for the one of them that is next solved or lands. If none
 * is, it is for the oldest.
 */
export function answeredWrongly(log: Log<MathMagician>, rules: Rules<MathMagician>): readonly TriedBox[] {
  const answers: { readonly typed: string; boxes: readonly Box[] }[] = [];
  watchWithoutLateAnswers(rules, log, (before, { events }) => {
    for (const event of events) {
      // A correction is copied from the screen, so it is no answer.
      if (event.kind === "mistake" && !before.isCorrecting)
        answers.push({ typed: event.typed, boxes: unsolved(before) });
      if (event.kind !== "solved" && event.kind !== "missed") continue;
      for (const answer of answers) {
        const done = answer.boxes.find(({ question }) => question === event.question);
        if (done) answer.boxes = [done];
      }
    }
  });
  return answers.flatMap(({ typed, boxes: [box] }) => (box ? [{ ...box, typed }] : []));
}

export function wrongAnswers(log: Log<MathMagician>, rules: Rules<MathMagician>): readonly WrongAnswer[] {
  return answeredWrongly(log, rules).map(({ question, typed }) => ({ question: question.text, typed }));
}
