import { judge } from "../../../arithmetic/answers/judge.ts";
import { watch } from "../../../core/timeline.ts";
import { unsolved } from "../rules/field.ts";
import type { Box, Event, MathMagician } from "../rules/types.ts";

const ANSWERS: readonly Event["kind"][] = ["solved", "mistake", "corrected"];

/**
 * Shows every step but for one kind of mistake: the right answer to a box that has gone since the last answer, by
 * landing or with its level. That says nothing of the boxes that are there now.
 */
export const watchWithoutLateAnswers: typeof watch<MathMagician> = (rules, log, see) => {
  let gone: readonly Box[] = [];
  const isLate = (event: Event): boolean =>
    event.kind === "mistake" && gone.some(({ question }) => judge(question.answer, event.typed) === "right");
  return watch(rules, log, (before, { state, events }, at, move) => {
    see(before, { state, events: events.filter((event) => !isLate(event)) }, at, move);
    if (events.some(({ kind }) => ANSWERS.includes(kind))) gone = [];
    else if (events.length > 0)
      gone = [...gone, ...unsolved(before).filter(({ id }) => !unsolved(state).some((box) => box.id === id))];
  });
};
