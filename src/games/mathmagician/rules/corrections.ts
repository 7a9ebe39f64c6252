// One question at a time, where a miss is put right before the next.
import type { Millis, Step } from "../../../core/rules.ts";
import { answeredBy, answerGiven, notAnAnswer, solve } from "./answers.ts";
import { unsolved, withBoxDone } from "./field.ts";
import type { Box, MathMagician, Move, State } from "./types.ts";

/** Fills the queue once a box has its answer. The state still says whether that was a correction. */
export type AfterAnswer = (state: State, box: Box) => State;

/** The answer is shown, and the box waits until the player has entered it. */
export function reveal(state: State, box: Box): Step<MathMagician> {
  const missed = [...state.missed, { ...box.question, typed: answerGiven(box, state.typed) }];
  return {
    state: {
      ...state,
      missed,
      isCorrecting: true,
      typed: "",
      verdict: undefined,
      wrong: state.wrong + 1,
      streak: 0,
    },
    events: [{ kind: "missed", question: box.question }],
  };
}

export function accept(goOn: AfterAnswer, before: State, box: Box, at: Millis): Step<MathMagician> {
  const state = { ...goOn(before, box), isCorrecting: false };
  if (!before.isCorrecting) return solve(state, box, before.typed, at);
  return {
    state: { ...withBoxDone(state, box, "solved", at), typed: "", verdict: undefined },
    events: [{ kind: "corrected" }],
  };
}

/** Undefined for a move that is left to the usual rules. */
export function playWithCorrections(
  goOn: AfterAnswer,
  state: State,
  move: Move,
  at: Millis,
): Step<MathMagician> | undefined {
  const [box] = unsolved(state);
  if (box && move.kind === "pass" && !state.isCorrecting) return reveal({ ...state, typed: "" }, box);
  if (!box || move.kind !== "submit" || notAnAnswer(state, state.typed, at)) return undefined;
  if (answeredBy(state, state.typed, at)) return accept(goOn, state, box, at);
  if (!state.isCorrecting) return reveal(state, box);
  const typed = answerGiven(box, state.typed);
  return {
    state: { ...state, typed: "", verdict: { kind: "wrong", typed, at } },
    events: [{ kind: "mistake", typed }],
  };
}
