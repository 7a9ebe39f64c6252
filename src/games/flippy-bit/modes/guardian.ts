import type { BitWorld } from "../../../arithmetic/computing/steps/step.ts";
import { BIT_WORLDS } from "../../../arithmetic/computing/steps/worlds.ts";
import { fightStyleOf, worldOfSteps } from "../../../arithmetic/syllabus/fights.ts";
import { isWon, MOST_ATTACKS } from "../../../core/fight.ts";
import { fightEvidence } from "../../../core/guardian.ts";
import { message } from "../../../core/message.ts";
import { defineMode } from "../../../core/mode.ts";
import { nth } from "../../../core/nth.ts";
import { worldOption } from "../../../core/step-options.ts";
import type { QuizSettings } from "../rules/quiz-types.ts";
import type { FlippyBit, Settings } from "../rules/types.ts";
import { mistakesIn, QUIZ_EFFORT, quizAfter, quizPreset } from "./quiz-mode.ts";

function worldIn({ quiz }: Settings): BitWorld | undefined {
  return worldOfSteps(BIT_WORLDS, quiz?.topics.flat() ?? []);
}

function fighting(world: BitWorld): QuizSettings {
  return {
    way: "guardian",
    topics: [world.steps.map(({ id }) => id)],
    count: MOST_ATTACKS,
    style: fightStyleOf(world),
  };
}

export const guardian = defineMode<FlippyBit>({
  // For translators: The name of a mode: the contest with the creature at the end of a world.
  title: message("Guardian"),
  preset: quizPreset(fighting(nth(BIT_WORLDS, 0))),
  options: { world: worldOption(BIT_WORLDS, worldIn, (world) => ({ quiz: fighting(world) })) },
  ...QUIZ_EFFORT,
  fits: ({ quiz }) => quiz?.way === "guardian",
  // For translators: What a pupil must do for a piece of work to count.
  aim: message("Beat the guardian"),
  isPlayedOut(run, rules) {
    const fight = quizAfter(run, rules)?.quiz.fight;
    return fight !== undefined && isWon(fight);
  },
  evidence(log, rules) {
    const [world, state] = [worldIn(log.settings), quizAfter(log, rules)];
    const fight = state?.phase.kind === "ended" ? state.quiz.fight : undefined;
    return { ...mistakesIn(state), ...fightEvidence(world, fight && isWon(fight)) };
  },
});
