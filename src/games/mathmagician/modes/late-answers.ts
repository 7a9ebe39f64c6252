import { judge } from "../../../arithmetic/answers/judge.ts";
import { watch } from "../../../core/timeline.ts";
import { unsolved } from "../rules/field.ts";
import type { Box, Event, MathMagician, State } from "../rules/types.ts";

const ANSWERS: readonly Event["kind"][] = ["solved", "mistake", "corrected"];

function isAnswerTo(boxes: readonly Box[], typed: string): boolean {
  return boxes.some(({ question }) => judge(question.answer, typed) === "right");
}

/** The boxes that were falling, and are not now. */
export function goneBetween(before: State, after: State): readonly Box[] {
  return unsolved(before).filter(({ id }) => !unsolved(after).some((box) => box.id === id));
}

/** The rules count it as wrong, but it is the answer that a box which has just landed is showing. */
export function isTooLate({ boxes }: State, typed: string): boolean {
  return isAnswerTo(
    boxes.filter(({ done }) => done?.kind === "missed"),
    typed,
  );
}

/**
 * Shows every step but for one kind of mistake: the right answer to a box that is showing it, or has gone since the
 * last answer, by landing or with its level. That says nothing of the boxes that are there now.
 */
export const watchWithoutLateAnswers: typeof watch<MathMagician> = (rules, log, see) => {
  let gone: readonly Box[] = [];
  return watch(rules, log, (before, { state, events }, at, move) => {
    const isLate = (event: Event): boolean =>
      event.kind === "mistake" && (isTooLate(before, event.typed) || isAnswerTo(gone, event.typed));
    see(before, { state, events: events.filter((event) => !isLate(event)) }, at, move);
    if (events.some(({ kind }) => ANSWERS.includes(kind))) gone = [];
    else if (events.length > 0) gone = [...gone, ...goneBetween(before, state)];
  });
};
