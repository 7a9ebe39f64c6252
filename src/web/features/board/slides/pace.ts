// The order in which a class sees questions, answers and explanations, by hand or on a timer.
import type { Millis, Step } from "../../../../core/rules.ts";
import type { BoardRules } from "../parts/board-game.ts";

export type Part = "question" | "answer" | "explanation";

/** The index after the last question's is the finish. */
export interface Slide {
  readonly index: number;
  readonly part: Part;
}

interface Settings {
  /** For each question, whether it has an explanation. */
  readonly explainable: readonly boolean[];
  readonly alwaysExplains: boolean;
  /** Without it, each question waits for the teacher. */
  readonly thinkingTime: Millis | undefined;
  readonly first: Slide;
}

interface State {
  readonly settings: Settings;
  readonly slide: Slide;
  readonly since: Millis;
}

export interface Pace {
  readonly settings: Settings;
  readonly state: State;
  readonly move: "next" | "back" | "explain";
  readonly event: { readonly kind: Part | "finish" };
}

export const FIRST_SLIDE: Slide = { index: 0, part: "question" };

/** Long enough to tick an answer or put it right. */
export const ANSWER_TIME: Millis = 5000;

export function isFinished({ settings, slide }: State): boolean {
  return slide.index >= settings.explainable.length;
}

export function canExplain({ settings, slide }: State): boolean {
  return slide.part !== "question" && settings.explainable[slide.index] === true;
}

/** An explanation always waits, because the teacher is talking. */
export function timeAllowed(state: State): Millis | undefined {
  const { settings, slide } = state;
  if (settings.thinkingTime === undefined || isFinished(state) || slide.part === "explanation")
    return undefined;
  return slide.part === "question" ? settings.thinkingTime : ANSWER_TIME;
}

function after(state: State): Slide | undefined {
  const { index, part } = state.slide;
  if (isFinished(state)) return undefined;
  if (part === "question") return { index, part: "answer" };
  if (part === "answer" && state.settings.alwaysExplains && canExplain(state))
    return { index, part: "explanation" };
  return { index: index + 1, part: "question" };
}

function before({ slide: { index, part } }: State): Slide | undefined {
  if (part === "question") return index === 0 ? undefined : { index: index - 1, part: "answer" };
  return { index, part: part === "answer" ? "question" : "answer" };
}

function explained(state: State): Slide | undefined {
  const { index, part } = state.slide;
  return canExplain(state) ? { index, part: part === "answer" ? "explanation" : "answer" } : undefined;
}

function show(from: State, slide: Slide | undefined, at: Millis): Step<Pace> {
  if (!slide) return { state: from, events: [] };
  const state = { ...from, slide, since: at };
  return { state, events: [{ kind: isFinished(state) ? "finish" : slide.part }] };
}

const MOVES = { next: after, back: before, explain: explained };

export const pace: BoardRules<Pace> = {
  start: (settings) => ({ settings, slide: settings.first, since: 0 }),
  dueAt(state) {
    const time = timeAllowed(state);
    return time === undefined ? undefined : state.since + time;
  },
  elapse: (state, at) => show(state, after(state), at),
  play: (state, move, at) => show(state, MOVES[move](state), at),
  timedFrom: ({ since }) => since,
  // Never over, so that the teacher can go back from the finish.
  stage: () => "active",
};
