import type { BitStep } from "../../../arithmetic/computing/steps/step.ts";
import { BIT_STEPS } from "../../../arithmetic/computing/steps/worlds.ts";
import { message } from "../../../core/message.ts";
import { defineMode } from "../../../core/mode.ts";
import { placeAfter, placementEvidence } from "../../../core/placement.ts";
import { probesIn } from "../rules/quiz-deals.ts";
import type { QuizState } from "../rules/quiz.ts";
import type { FlippyBit } from "../rules/types.ts";
import { quizAfter, quizPreset } from "./quiz-mode.ts";

/** Few enough for an expert to be through in about a minute. */
const MOST_ASKED = 9;

/** Undefined until the last question has been answered, and for a hand-made run that asked from other steps. */
export function placedAt(state: QuizState | undefined): BitStep | undefined {
  const steps = state?.settings.topics.flat() ?? [];
  if (state?.phase.kind !== "ended" || steps.some((id, at) => id !== BIT_STEPS[at]?.id)) return undefined;
  return BIT_STEPS[placeAfter(steps.length, probesIn(state.settings, state.quiz.items))];
}

export const placement = defineMode<FlippyBit>({
  // For translators: The name of a mode: a few questions that find where to begin on a path.
  title: message("Find my place"),
  preset: quizPreset({ way: "placement", topics: [BIT_STEPS.map(({ id }) => id)], count: MOST_ASKED }),
  fits: ({ quiz }) => quiz?.way === "placement",
  isPlayedOut: ({ result }) => result.finished,
  evidence: (log, rules) => placementEvidence(placedAt(quizAfter(log, rules))),
});
