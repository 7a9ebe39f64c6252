import type { Question } from "../../../arithmetic/questions.ts";
import { nth } from "../../../core/nth.ts";
import { nextProbe, type Probe } from "../../../core/placement.ts";
import { dice } from "../../../core/random.ts";
import type { Millis, Rules, Step } from "../../../core/rules.ts";
import { answeredBy, notAnAnswer, solve } from "./answers.ts";
import { STEP_TOPICS } from "./deals.ts";
import { unsolved, withBoxDone } from "./field.ts";
import { dueWithoutClock } from "./patience.ts";
import type { Box, MathMagician, State } from "./types.ts";

/** A step that is asked again gets another of its questions, if so many tries find one. */
const MOST_TRIES = 10;

function drawn(topic: string, seed: number, index: number): Question {
  const step = STEP_TOPICS[topic];
  if (!step) throw new RangeError(`There is no topic called ${topic}.`);
  return step.ask(dice(seed, "probe", index));
}

/** A choice can be guessed, so it shows too little. */
const GUESSABLE = new Set(
  Object.keys(STEP_TOPICS).filter((topic) => drawn(topic, 0, 0).answer.kind === "choice"),
);

function askable(topics: readonly string[]): readonly boolean[] {
  return topics.map((topic, at) => at === 0 || !GUESSABLE.has(topic));
}

function withProbes(state: State, topics: readonly string[], probes: readonly Probe[]): State {
  const step = nextProbe(askable(topics), probes);
  if (step === undefined) return { ...state, probes, queue: [] };
  const seen = [...state.missed, ...state.boxes.map((box) => box.question)].map(({ text }) => text);
  let question = drawn(nth(topics, step), state.seed, probes.length * MOST_TRIES);
  for (let tries = 1; tries < MOST_TRIES && seen.includes(question.text); tries++)
    question = drawn(nth(topics, step), state.seed, probes.length * MOST_TRIES + tries);
  return { ...state, probes, queue: [{ question, misses: 0 }] };
}

/** The place on the path of the question that is being asked. */
export function probeIn({ settings, probes = [] }: State): number | undefined {
  return settings.kind === "placement" ? nextProbe(askable(settings.topics), probes) : undefined;
}

function answer(before: State, topics: readonly string[], box: Box, at: Millis): Step<MathMagician> {
  const { probes = [], typed } = before;
  const isRight = answeredBy(before, typed, at) !== undefined;
  const state = withProbes(before, topics, [...probes, [probeIn(before) ?? 0, isRight]]);
  if (isRight) return solve(state, box, typed, at);
  // It leaves as a solved one does, since what has not been taught yet is no mistake.
  const missed = [...state.missed, { ...box.question, typed: typed.trim() }];
  return {
    state: {
      ...withBoxDone(state, box, "solved", at),
      typed: "",
      verdict: undefined,
      wrong: state.wrong + 1,
      missed,
    },
    events: [{ kind: "missed", question: box.question }],
  };
}

/** Adds placement to the rules. Every other way to play is passed on to them. */
export function withPlacement(rules: Rules<MathMagician>): Rules<MathMagician> {
  return {
    ...rules,
    start(stored, seed) {
      const state = rules.start(stored, seed);
      return state.settings.kind === "placement" ? withProbes(state, state.settings.topics, []) : state;
    },
    dueAt: (state) =>
      state.settings.kind === "placement" ? dueWithoutClock(rules, state) : rules.dueAt(state),
    play(state, move, at) {
      const { settings } = state;
      const [box] = settings.kind === "placement" ? unsolved(state) : [];
      if (settings.kind !== "placement" || !box) return rules.play(state, move, at);
      if (move.kind === "pass") return answer({ ...state, typed: "" }, settings.topics, box, at);
      const isAnswer = move.kind === "submit" && !notAnAnswer(state, state.typed, at);
      return isAnswer ? answer(state, settings.topics, box, at) : rules.play(state, move, at);
    },
  };
}
