import { guessableOver } from "../../../arithmetic/syllabus/guessing.ts";
import type { NumberWorld } from "../../../arithmetic/path/step.ts";
import { NUMBER_STEPS, NUMBER_WORLDS } from "../../../arithmetic/path/worlds.ts";
import { fightStyleOf, worldOfSteps } from "../../../arithmetic/syllabus/fights.ts";
import { isLost, isWon } from "../../../core/fight.ts";
import { fightEvidence } from "../../../core/guardian.ts";
import { message } from "../../../core/message.ts";
import { nth } from "../../../core/nth.ts";
import { playAgain } from "../../../core/run.ts";
import { worldOption } from "../../../core/step-options.ts";
import { topicOf } from "../rules/deals.ts";
import type { Settings } from "../rules/types.ts";
import { arithmeticEvidence } from "./evidence.ts";
import { mathMagicianMode } from "./mathmagician-mode.ts";
import { FOR_EVER, ONE_AT_A_TIME } from "./presets.ts";

export function worldIn({ guardian }: Settings): NumberWorld | undefined {
  return worldOfSteps(NUMBER_WORLDS, guardian?.steps ?? []);
}

function fighting(world: NumberWorld): Pick<Settings, "guardian"> {
  return { guardian: { style: fightStyleOf(world), steps: world.steps.map(({ id }) => id) } };
}

export const guardian = mathMagicianMode({
  title: message("Guardian"),
  preset: {
    ...ONE_AT_A_TIME,
    levels: [{ topic: topicOf(nth(NUMBER_STEPS, 0)), count: 1, lanes: [FOR_EVER] }],
    patient: "alone",
    ...fighting(nth(NUMBER_WORLDS, 0)),
  },
  options: { world: worldOption(NUMBER_WORLDS, worldIn, fighting) },
  fits: (settings) => settings.guardian !== undefined,
  aim: message("Beat the guardian"),
  guessable: (settings) => guessableOver(worldIn(settings)?.steps ?? []),
  isPlayedOut(run, rules) {
    const { fight } = playAgain(rules, run).run.state;
    return fight !== undefined && isWon(fight);
  },
  evidence(log, rules) {
    const [world, { fight }] = [worldIn(log.settings), playAgain(rules, log).run.state];
    const isOver = fight && (isWon(fight) || isLost(fight));
    return {
      ...arithmeticEvidence(log, rules),
      ...fightEvidence(world, isOver ? isWon(fight) : undefined),
    };
  },
});
