import type { NumberStep } from "../../../arithmetic/path/step.ts";
import { NUMBER_STEPS } from "../../../arithmetic/path/worlds.ts";
import { guessableOver } from "../../../arithmetic/syllabus/guessing.ts";
import { NO_EVIDENCE, type Evidence } from "../../../core/attempt.ts";
import { message } from "../../../core/message.ts";
import { nth } from "../../../core/nth.ts";
import { MOST_STARS, starsFor, STRUGGLE, type PlayedStep } from "../../../core/path.ts";
import type { Rules } from "../../../core/rules.ts";
import { playAgain, type Log } from "../../../core/run.ts";
import { stepOptions } from "../../../core/step-options.ts";
import { STEP_TOPICS, topicOf } from "../rules/deals.ts";
import type { MathMagician, Settings, State } from "../rules/types.ts";
import { arithmeticEvidence } from "./evidence.ts";
import { highestScore } from "./highest-score.ts";
import { mathMagicianMode } from "./mathmagician-mode.ts";
import { AT_OWN_PACE } from "./presets.ts";

export const QUESTIONS = { helped: 3, alone: 10 };
const LANES = [20_000, 24_000];

export function stepIn({ levels }: Pick<Settings, "levels">): NumberStep | undefined {
  return STEP_TOPICS[nth(levels, 0).topic];
}

function playing(step: NumberStep, patient: keyof typeof QUESTIONS): Pick<Settings, "levels" | "patient"> {
  return { levels: [{ topic: topicOf(step), count: QUESTIONS[patient], lanes: LANES }], patient };
}

export const RIGHT_FOR_A_STAR = QUESTIONS.alone - MOST_STARS + 1;

/** Undefined for a run with help, for one that is too short to tell, and for one that was left while it went well. */
export function resultOf({ patient, levels }: Settings, state: State): PlayedStep | undefined {
  const step = stepIn({ levels });
  const misses = state.missedInLevel;
  const level = nth(levels, 0);
  const isWhole = patient === "alone" && "count" in level && level.count >= QUESTIONS.alone;
  const isFinished = state.finished.length > 0;
  if (!step || !isWhole || (!isFinished && starsFor(misses) > 0)) return undefined;
  const isStruggle = state.missed.length >= STRUGGLE;
  return { step: step.id, kind: "played", stars: starsFor(misses), isStruggle };
}

function evidence(log: Log<MathMagician>, rules: Rules<MathMagician>): Evidence {
  const tried = stepIn(log.settings)?.id;
  if (log.settings.patient === "helped") return { ...NO_EVIDENCE, tried };
  const result = resultOf(log.settings, playAgain(rules, log).run.state);
  return { ...arithmeticEvidence(log, rules), ...(result ? { steps: [result] } : { tried }) };
}

export const path = mathMagicianMode({
  // For translators: A course of small steps in arithmetic.
  title: message("Numbers path"),
  preset: {
    ...AT_OWN_PACE,
    mostUnsolved: 1,
    comebacks: 1,
    lives: STRUGGLE,
    ...playing(nth(NUMBER_STEPS, 0), "alone"),
  },
  options: stepOptions<Settings, NumberStep>({
    steps: NUMBER_STEPS,
    stepIn,
    isHelped: ({ patient }) => patient === "helped",
    playing: (step, isHelped) => playing(step, isHelped ? "helped" : "alone"),
  }),
  highestScore,
  fits: ({ patient, guardian, live }) => patient !== undefined && !guardian && !live,
  aim: message("Win a star"),
  guessable: (settings) => guessableOver([stepIn(settings) ?? nth(NUMBER_STEPS, 0)]),
  isPlayedOut(run, rules) {
    const { state } = playAgain(rules, run).run;
    return run.settings.patient === "helped"
      ? state.finished.length > 0
      : (resultOf(run.settings, state)?.stars ?? 0) > 0;
  },
  evidence,
});
