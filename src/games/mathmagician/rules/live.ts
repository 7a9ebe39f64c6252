import type { Question } from "../../../arithmetic/questions.ts";
import { stepNamed } from "../../../arithmetic/syllabus/steps.ts";
import {
  COUNTDOWN,
  feedAfter,
  lengthOf,
  startFeed,
  type QuestionFeed,
  type LiveSettings,
  type Source,
} from "../../../core/live.ts";
import { nth } from "../../../core/nth.ts";
import { dice } from "../../../core/random.ts";
import type { Rules } from "../../../core/rules.ts";
import { playWithCorrections, type AfterAnswer } from "./corrections.ts";
import { DEALS } from "./deals.ts";
import { end } from "./levels.ts";
import type { MathMagician, State } from "./types.ts";

export function sourceOf({ settings, seed }: Pick<State, "settings" | "seed">): Source<Question> {
  const level = nth(settings.levels, 0);
  return {
    textOf: ({ text }) => text,
    deal(number, step) {
      const roll = dice(seed, "live", number);
      if (step) return [stepNamed(step).ask(roll)];
      return DEALS[level.topic]?.(roll, "count" in level ? level.count : 1, settings) ?? [];
    },
  };
}

function asking(state: State, live: LiveSettings, feed: QuestionFeed<Question>): State {
  return { ...state, live: { ...live, feed }, queue: [{ question: feed.current, misses: 0 }] };
}

const goOn: AfterAnswer = (state) => {
  const { live, isCorrecting } = state;
  return live ? asking(state, live, feedAfter(live, sourceOf(state), live.feed, !isCorrecting)) : state;
};

/** Adds live games to rules whose boxes can wait. Every other way to play is passed on. */
export function withLive(rules: Rules<MathMagician>): Rules<MathMagician> {
  return {
    ...rules,
    start(stored, seed) {
      const state = rules.start(stored, seed);
      const { live } = stored;
      if (!live) return state;
      const timed = { ...state, spawnAt: COUNTDOWN, levelEndsAt: lengthOf(live) };
      return asking(timed, live, startFeed(live, sourceOf(state)));
    },
    dueAt: (state) =>
      state.live && state.phase === "playing"
        ? Math.min(rules.dueAt(state) ?? Infinity, state.levelEndsAt)
        : rules.dueAt(state),
    elapse: (state, at) => (state.live && at >= state.levelEndsAt ? end(state) : rules.elapse(state, at)),
    play: (state, move, at) =>
      (state.live && playWithCorrections(goOn, state, move, at)) ?? rules.play(state, move, at),
  };
}
