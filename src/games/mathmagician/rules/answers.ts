import { choiceNamed, judge, type Judgement } from "../../../arithmetic/answers/judge.ts";
import { LONGEST_ANSWER, LONGEST_NUMBER } from "../../../arithmetic/numbers/notation.ts";
import { nth } from "../../../core/nth.ts";
import type { Millis, Step } from "../../../core/rules.ts";
import { depthAt, unsolved, withBoxDone } from "./field.ts";
import { end } from "./levels.ts";
import { paced } from "./pace.ts";
import { takesAnswerAsTyped } from "./settings.ts";
import type { Box, MathMagician, Miss, State } from "./types.ts";

/** A missed question comes back after this many others: too late to copy, and soon enough to remember. */
const COMEBACK_AFTER = 3;

/** The lowest box that the text answers. */
export function answeredBy(state: State, typed: string, at: Millis): Box | undefined {
  return unsolved(state)
    .filter(({ question }) => judge(question.answer, typed) === "right")
    .sort((a, b) => depthAt(b, at) - depthAt(a, at))[0];
}

/** Undefined if the text is a right or a wrong answer to some box, and has the form that every such box asks for. */
export function notAnAnswer(state: State, typed: string, at: Millis): Step<MathMagician> | undefined {
  const judged = unsolved(state).map(({ question: { answer } }) => ({
    answer,
    judgement: judge(answer, typed),
  }));
  const first = (wanted: Judgement): (typeof judged)[number] | undefined =>
    judged.find(({ judgement }) => judgement === wanted);
  const { answer, judgement } = first("right") ?? first("other-form") ?? first("wrong") ?? nth(judged, 0);
  if (judgement === "right" || judgement === "wrong") return undefined;
  const hint = answer.kind && { hint: { answer, judgement } };
  return {
    state: { ...state, typed: "", verdict: { kind: "unreadable", typed, at, ...hint } },
    events: [{ kind: "unreadable" }],
  };
}

/** A choice that was named by its letter is written out. */
export function answerGiven({ question: { answer } }: Box, typed: string): string {
  return (answer.kind === "choice" ? choiceNamed(answer, typed) : undefined) ?? typed.trim();
}

export function solve(state: State, box: Box, typed: string, at: Millis): Step<MathMagician> {
  const { points } = state.settings;
  const streak = state.streak + 1;
  return {
    state: {
      ...paced(withBoxDone(state, box, "solved", at), depthAt(box, at), at),
      typed: "",
      verdict: { kind: "right", typed, at },
      score: state.score + (box.misses > 0 ? Math.floor(points / 2) : points),
      solved: state.solved + 1,
      streak,
      longestStreak: Math.max(state.longestStreak, streak),
    },
    events: [{ kind: "solved", question: box.question, streak }],
  };
}

export function withComeback({ queue, settings }: State, { question, misses }: Box): State["queue"] {
  return misses < settings.comebacks
    ? queue?.toSpliced(COMEBACK_AFTER, 0, { question, misses: misses + 1 })
    : queue;
}

function miss(before: State, box: Box, what: Miss, at: Millis): Step<MathMagician> {
  const { question } = box;
  const queue = withComeback(before, box);
  const state = {
    ...before,
    queue,
    // Classic has more boxes than anyone need solve, so only a counted level takes a miss for a mistake.
    streak: queue ? 0 : before.streak,
    wrong: before.wrong + (queue ? 1 : 0),
    missed: [...before.missed, what],
    missedInLevel: before.missedInLevel + 1,
  };
  const next =
    state.missedInLevel === state.settings.lives
      ? end(state)
      : { state: paced(withBoxDone(state, box, "missed", at), "missed", at), events: [] };
  return { state: next.state, events: [{ kind: "missed", question }, ...next.events] };
}

/** An exam's one try. */
function handIn(state: State, box: Box, at: Millis): Step<MathMagician> {
  const typed = state.typed.trim();
  if (answeredBy(state, typed, at) === box) return solve(state, box, typed, at);
  const failed = { ...state, typed: "", verdict: undefined };
  return miss(failed, box, { ...box.question, typed }, at);
}

export function land(state: State, box: Box, at: Millis): Step<MathMagician> {
  return state.settings.kind === "exam" ? handIn(state, box, at) : miss(state, box, box.question, at);
}

export function type(state: State, text: string, at: Millis): Step<MathMagician> {
  const takesWords = state.boxes.some(({ question }) => question.answer.kind);
  if (text === state.typed || text.length > (takesWords ? LONGEST_ANSWER : LONGEST_NUMBER))
    return { state, events: [] };
  const box = takesAnswerAsTyped(state.settings) && answeredBy(state, text, at);
  return box ? solve(state, box, text, at) : { state: { ...state, typed: text }, events: [] };
}

export function submit(before: State, oldest: Box, at: Millis): Step<MathMagician> {
  const typed = before.typed.trim();
  const box = answeredBy(before, typed, at);
  if (box) return solve(before, box, typed, at);

  const state = { ...before, typed: "" };
  if (typed === "") return { state: before.typed === "" ? before : state, events: [] };
  const hinted = notAnAnswer(state, typed, at);
  if (hinted) return hinted;
  if (state.settings.kind === "exam") return handIn(before, oldest, at);
  return oldest.question.answer.kind === "choice"
    ? wrongChoice(state, oldest, typed, at)
    : mistake(state, oldest, typed, at);
}

/** A choice has one try, or pressing every button in turn would score in full. */
function wrongChoice(state: State, box: Box, typed: string, at: Millis): Step<MathMagician> {
  const given = answerGiven(box, typed);
  const step = miss({ ...state, verdict: undefined }, box, { ...box.question, typed: given }, at);
  return { ...step, events: [{ kind: "mistake", typed: given }, ...step.events] };
}

export function mistake(state: State, oldest: Box, typed: string, at: Millis): Step<MathMagician> {
  const isNew = state.settings.kind === "sprint" && state.missed.at(-1)?.text !== oldest.question.text;
  const missed = isNew ? [...state.missed, { ...oldest.question, typed }] : state.missed;
  return {
    state: { ...state, missed, verdict: { kind: "wrong", typed, at }, wrong: state.wrong + 1, streak: 0 },
    events: [{ kind: "mistake", typed }],
  };
}
