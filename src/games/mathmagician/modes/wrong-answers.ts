import type { Question } from "../../../arithmetic/questions.ts";
import type { WrongAnswer } from "../../../core/attempt.ts";
import type { Rules } from "../../../core/rules.ts";
import type { Log } from "../../../core/run.ts";
import { watchWithoutLateAnswers } from "./late-answers.ts";
import { unsolved } from "../rules/field.ts";
import type { MathMagician } from "../rules/types.ts";

type TriedQuestion = Question & { readonly typed: string };

interface UnplacedAnswer {
  readonly typed: string;
  /** Those that were falling when it was given. */
  readonly questions: readonly Question[];
}

/** While several boxes fall, a wrong answer is taken to be for the one of them that is next solved or lands. */
export function answeredWrongly(
  log: Log<MathMagician>,
  rules: Rules<MathMagician>,
): readonly TriedQuestion[] {
  const placed: TriedQuestion[] = [];
  let unplaced: readonly UnplacedAnswer[] = [];

  function placeOn(question: Question): void {
    const isFor = ({ questions }: UnplacedAnswer): boolean =>
      questions.some(({ text }) => text === question.text);
    placed.push(...unplaced.filter(isFor).map(({ typed }) => ({ ...question, typed })));
    unplaced = unplaced.filter((answer) => !isFor(answer));
  }

  watchWithoutLateAnswers(rules, log, (before, { events }) => {
    for (const event of events) {
      if (event.kind === "solved" || event.kind === "missed") placeOn(event.question);
      if (event.kind !== "mistake") continue;
      const questions = unsolved(before).map(({ question }) => question);
      const [only, another] = questions;
      if (only !== undefined && another === undefined) placed.push({ ...only, typed: event.typed });
      else unplaced = [...unplaced, { typed: event.typed, questions }];
    }
  });
  return placed;
}

export function wrongAnswers(log: Log<MathMagician>, rules: Rules<MathMagician>): readonly WrongAnswer[] {
  return answeredWrongly(log, rules).map(({ text, typed }) => ({ question: text, typed }));
}
