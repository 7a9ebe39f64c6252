import { NO_EVIDENCE } from "../../../core/attempt.ts";
import { fingerprint } from "../../../core/board.ts";
import { fightEvidence, HEARTS } from "../../../core/guardian.ts";
import { message } from "../../../core/message.ts";
import { nth } from "../../../core/nth.ts";
import type { World } from "../../../core/path.ts";
import { playAgain } from "../../../core/run.ts";
import { worldOption } from "../../../core/step-options.ts";
import type { Round, Settings } from "../rules/types.ts";
import { CLASSIC } from "./classic.ts";
import { simonMode } from "./simon-mode.ts";
import { MEMORY_WORLDS } from "./steps.ts";

/** Each series is new, and so is shorter than a step's, which grows. */
const ROUNDS: Readonly<Record<string, readonly Round[]>> = {
  playroom: [{ length: 3 }, { length: 2, twist: "backwards" }, { length: 4 }, { length: 5, twist: "chunks" }],
  funfair: [
    { length: 4, twist: "quick" },
    { length: 5, twist: "turning" },
    { length: 5 },
    { length: 6, twist: "chunks" },
  ],
  attic: [
    { length: 3, twist: "dark" },
    { length: 5, twist: "backwards" },
    { length: 6 },
    { length: 4, twist: "dark" },
    { length: 7, twist: "chunks" },
  ],
};

export function worldIn({ rounds }: Pick<Settings, "rounds">): World | undefined {
  return MEMORY_WORLDS.find(({ id }) => fingerprint(ROUNDS[id], []) === fingerprint(rounds, []));
}

function fighting({ id }: World): Pick<Settings, "rounds"> {
  return { rounds: ROUNDS[id] };
}

export const guardian = simonMode({
  title: message("Guardian"),
  // The long breath is for reading the next round's twist.
  preset: {
    ...CLASSIC,
    tone: 500,
    breath: 2200,
    errorNotice: 3500,
    celebration: 2400,
    lives: HEARTS,
    ...fighting(nth(MEMORY_WORLDS, 0)),
  },
  options: { world: worldOption<Settings, World>(MEMORY_WORLDS, worldIn, fighting) },
  fits: ({ rounds }) => rounds !== undefined,
  aim: message("Beat the guardian"),
  highestScore: ({ rounds }) => rounds?.length,
  isPlayedOut: ({ result, settings }) => result.score === settings.rounds?.length,
  evidence(log, rules) {
    const [world, { longest, mistakes, settings }] = [worldIn(log.settings), playAgain(rules, log).run.state];
    const hasWon = longest === settings.rounds.length;
    const isOver = hasWon || mistakes === settings.lives;
    return { ...NO_EVIDENCE, ...fightEvidence(world, isOver ? hasWon : undefined) };
  },
});
