import { NO_EVIDENCE } from "../../../core/attempt.ts";
import { fingerprint } from "../../../core/board.ts";
import { message } from "../../../core/message.ts";
import { nth } from "../../../core/nth.ts";
import { MOST_STARS, starsFor, type PlayedStep } from "../../../core/path.ts";
import { playAgain } from "../../../core/run.ts";
import { slowedBy, slownessOf } from "../../../core/slow.ts";
import { stepOption } from "../../../core/step-options.ts";
import type { Settings, State } from "../rules/types.ts";
import { CLASSIC } from "./classic.ts";
import { simonMode } from "./simon-mode.ts";
import { MEMORY_STEPS, type MemoryStep } from "./steps.ts";

/** A life for each star. The notice is long enough to see where the two series parted. */
function playing({ twist }: MemoryStep): Settings {
  return { ...CLASSIC, first: 1, lives: MOST_STARS, errorNotice: 3500, celebration: 2400, ...twist };
}

function outline(settings: Settings): string {
  return fingerprint(settings, ["slowed", "strict"]);
}

export function stepIn(settings: Settings): MemoryStep | undefined {
  const wanted = outline(settings);
  return MEMORY_STEPS.find((step) => outline(playing(step)) === wanted);
}

function starsIn({ longest, mistakes, settings }: State): number {
  return longest === settings.goal ? starsFor(mistakes) : 0;
}

/** Undefined for a run that was left before it was won or lost. */
export function resultOf(settings: Settings, state: State): PlayedStep | undefined {
  const step = stepIn(settings);
  const stars = starsIn(state);
  if (!step || (stars === 0 && state.mistakes < MOST_STARS)) return undefined;
  return {
    step: step.id,
    kind: "played",
    stars,
    isStruggle: stars === 0 && 2 * state.longest < settings.goal,
  };
}

export const path = simonMode({
  title: message("Memory path"),
  preset: playing(nth(MEMORY_STEPS, 0)),
  options: {
    step: stepOption(MEMORY_STEPS, stepIn, (settings, step) => slowedBy(playing(step), slownessOf(settings))),
  },
  fits: ({ first, players }) => first !== undefined && !players,
  aim: message("Win a star"),
  isPlayedOut: ({ result, settings }) => result.score >= settings.goal,
  evidence(log, rules) {
    const { state } = playAgain(rules, log).run;
    const result = resultOf(log.settings, state);
    return { ...NO_EVIDENCE, series: state.longest, ...(result && { steps: [result] }) };
  },
});
