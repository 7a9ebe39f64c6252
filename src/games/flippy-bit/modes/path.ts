import type { BitStep } from "../../../arithmetic/computing/steps/step.ts";
import { BIT_STEPS } from "../../../arithmetic/computing/steps/worlds.ts";
import { NO_EVIDENCE } from "../../../core/attempt.ts";
import { message } from "../../../core/message.ts";
import { defineMode } from "../../../core/mode.ts";
import { nth } from "../../../core/nth.ts";
import { starsFor, STRUGGLE, type PlayedStep } from "../../../core/path.ts";
import { stepOptions } from "../../../core/step-options.ts";
import type { QuizSettings } from "../rules/quiz-types.ts";
import { missesIn, type QuizState } from "../rules/quiz.ts";
import type { FlippyBit, Settings } from "../rules/types.ts";
import { mistakesIn, QUIZ_EFFORT, quizAfter, quizPreset } from "./quiz-mode.ts";

const QUESTIONS = { helped: 3, alone: 10, long: 6 };

export function stepIn(quiz: QuizSettings | undefined): BitStep | undefined {
  const [id, another] = quiz?.topics.flat() ?? [];
  return another ? undefined : BIT_STEPS.find((step) => step.id === id);
}

function playing({ id, isLong }: BitStep, isHelped: boolean): QuizSettings {
  const count = isLong ? QUESTIONS.long : QUESTIONS.alone;
  return isHelped
    ? { way: "helped", topics: [[id]], count: QUESTIONS.helped }
    : { way: "alone", topics: [[id]], count };
}

export function starsIn(state: QuizState): number {
  return starsFor(missesIn(state).filter(({ isRepeat }) => !isRepeat).length);
}

/** Undefined for a run with help, for one that is too short to tell, and for one that was left while it went well. */
export function resultOf(state: QuizState | undefined): PlayedStep | undefined {
  const step = stepIn(state?.settings);
  if (!state || !step || state.settings.way !== "alone" || state.settings.count < playing(step, false).count)
    return undefined;
  const stars = starsIn(state);
  if (state.phase.kind !== "ended" && stars > 0) return undefined;
  return { step: step.id, kind: "played", stars, isStruggle: missesIn(state).length >= STRUGGLE };
}

export const path = defineMode<FlippyBit>({
  title: message("Bits path"),
  preset: quizPreset(playing(nth(BIT_STEPS, 0), false)),
  options: stepOptions<Settings, BitStep>({
    steps: BIT_STEPS,
    stepIn: ({ quiz }) => stepIn(quiz),
    isHelped: ({ quiz }) => quiz?.way === "helped",
    playing: (step, isHelped) => ({ quiz: playing(step, isHelped) }),
  }),
  ...QUIZ_EFFORT,
  fits: ({ quiz }) => quiz?.way === "helped" || quiz?.way === "alone",
  highestScore: ({ quiz }) => quiz?.count,
  // For translators: What a pupil must do for a piece of work to count.
  aim: message("Win a star"),
  isPlayedOut: (run, rules) =>
    run.settings.quiz?.way === "helped"
      ? run.result.finished
      : (resultOf(quizAfter(run, rules))?.stars ?? 0) > 0,
  evidence(log, rules) {
    const tried = stepIn(log.settings.quiz)?.id;
    if (log.settings.quiz?.way === "helped") return { ...NO_EVIDENCE, tried };
    const state = quizAfter(log, rules);
    const result = resultOf(state);
    return { ...mistakesIn(state), ...(result ? { steps: [result] } : { tried }) };
  },
});
