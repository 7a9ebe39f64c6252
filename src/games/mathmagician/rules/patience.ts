import type { Millis, Rules } from "../../../core/rules.ts";
import { withComeback } from "./answers.ts";
import { playWithCorrections, type AfterAnswer } from "./corrections.ts";
import { boxDueAt, unsolved } from "./field.ts";
import type { MathMagician, State } from "./types.ts";

/** Only a question's first miss counts against the level, while any miss uses up a life. */
const goOn: AfterAnswer = (state, box) => {
  if (!state.isCorrecting) return state;
  const missedInLevel = state.missedInLevel + Number(box.misses === 0);
  return {
    ...state,
    missedInLevel,
    queue: state.missed.length < state.settings.lives ? withComeback(state, box) : [],
  };
};

/** While a box waits for its answer, nothing is due but the going of those before it. */
export function dueWithoutClock(rules: Rules<MathMagician>, state: State): Millis | undefined {
  if (unsolved(state).length === 0) return rules.dueAt(state);
  const leaving = state.boxes.filter(({ done }) => done).map(boxDueAt);
  return leaving.length > 0 ? Math.min(...leaving) : undefined;
}

/** Adds boxes that wait for the player. Every other way to play is passed on. */
export function withPatience(rules: Rules<MathMagician>): Rules<MathMagician> {
  return {
    ...rules,
    dueAt: (state) =>
      state.settings.kind === "patient" ? dueWithoutClock(rules, state) : rules.dueAt(state),
    play: (state, move, at) =>
      (state.settings.kind === "patient" ? playWithCorrections(goOn, state, move, at) : undefined) ??
      rules.play(state, move, at),
  };
}
