import type { NumberStep } from "../../../arithmetic/path/step.ts";
import { NUMBER_STEPS } from "../../../arithmetic/path/worlds.ts";
import { message } from "../../../core/message.ts";
import { nth } from "../../../core/nth.ts";
import { placeAfter, placementEvidence } from "../../../core/placement.ts";
import { playAgain } from "../../../core/run.ts";
import { STEP_TOPICS, topicOf } from "../rules/deals.ts";
import type { State } from "../rules/types.ts";
import { kindOf, mathMagicianMode } from "./mathmagician-mode.ts";
import { FOR_EVER, ONE_AT_A_TIME } from "./presets.ts";

const TOPICS = NUMBER_STEPS.map(topicOf);

/** Undefined until the last question has been answered. */
export function placedAt({ settings, probes = [], finished }: State): NumberStep | undefined {
  if (settings.kind !== "placement" || finished.length === 0) return undefined;
  return STEP_TOPICS[nth(settings.topics, placeAfter(settings.topics.length, probes))];
}

export const placement = mathMagicianMode({
  title: message("Find my place"),
  preset: {
    ...ONE_AT_A_TIME,
    levels: [{ topic: nth(TOPICS, 0), count: 1, lanes: [FOR_EVER] }],
    placement: TOPICS,
  },
  fits: (settings) => kindOf(settings) === "placement",
  isPlayedOut: (run, rules) => placedAt(playAgain(rules, run).run.state) !== undefined,
  evidence: (log, rules) => placementEvidence(placedAt(playAgain(rules, log).run.state)),
});
