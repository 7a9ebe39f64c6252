import { LONGEST_NUMBER } from "../../../arithmetic/numbers/notation.ts";
import { showAnswer } from "../../../arithmetic/questions.ts";
import type { Millis, Rules, Step } from "../../../core/rules.ts";
import { answeredBy, mistake, solve } from "./answers.ts";
import type { Box, MathMagician, State } from "./types.ts";

/** Or a player who never stopped typing could guess for nothing. */
const MOST_RUN_ON = 3;

/** By its digits, since a space or a comma makes a number no longer. */
function isFullLength(text: string, { question }: Box): boolean {
  return (text.match(/\p{Nd}/gu)?.length ?? 0) >= showAnswer(question).length;
}

/** Takes a key in a sprint that has the setting `typing`. */
function typeInSprint(
  state: State,
  oldest: Box,
  text: string,
  runOn: Millis,
  at: Millis,
): Step<MathMagician> {
  if (text === state.typed || text.length > LONGEST_NUMBER) return { state, events: [] };
  const { until = 0 } = state.runOn ?? {};
  // After a pause, what is typed into the empty box is a fresh start.
  const isFreshStart = state.typed === "" && at >= until + runOn;
  const ranOn = isFreshStart ? undefined : state.runOn;
  const keys = ranOn?.keys ?? "";

  // What seemed to run on may have been a very quick start on this answer.
  for (let from = keys.length; from >= 0; from--) {
    const typed = keys.slice(from) + text;
    const box = answeredBy(state, typed, at);
    if (box) return solve({ ...state, runOn: { keys: "", until: at + runOn } }, box, typed, at);
  }

  if (at < until && keys.length < MOST_RUN_ON)
    return { state: { ...state, runOn: { keys: keys + text, until: at + runOn } }, events: [] };
  const next = { ...state, runOn: ranOn, typed: text };
  const isNewMistake = isFullLength(text, oldest) && !isFullLength(state.typed, oldest);
  return isNewMistake ? mistake(next, oldest, text.trim(), at) : { state: next, events: [] };
}

/** Adds the sprint's way of taking keys to the rules. */
export function withSprint(rules: Rules<MathMagician>): Rules<MathMagician> {
  return {
    ...rules,
    play(state, move, at) {
      const typing = state.settings.kind === "sprint" && state.settings.typing;
      const oldest = state.boxes.find(({ done }) => !done);
      if (typing && oldest && move.kind === "type")
        return typeInSprint(state, oldest, move.text, typing.runOn, at);
      // That mistake was counted as it was typed.
      if (typing && oldest && move.kind === "submit" && isFullLength(state.typed, oldest))
        return { state: { ...state, typed: "" }, events: [] };
      return rules.play(state, move, at);
    },
  };
}
