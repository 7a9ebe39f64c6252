import { expect, test } from "vitest";
import { newDevice } from "../../../../tests/support/device.ts";
import { CHILDREN, playAs } from "../../../../tests/support/simulated-child.ts";
import { lessonAddress, stepAddress, stepsOf } from "../../../core/path.ts";
import { toReplay } from "../../../core/record.ts";
import { playAgain } from "../../../core/run.ts";
import { PATHS } from "../../../games/paths.ts";

await newDevice();
const { stepTaughtBy } = await import("./step-just-taught.ts");

test.each(PATHS.filter(({ hasLessons }) => hasLessons))(
  "on $id, only a whole lesson teaches its step",
  (path) => {
    const step = stepsOf(path)[3];
    const { game, replay } = playAs(CHILDREN.strong, lessonAddress(path, step), 1);
    const left = toReplay(game.rules, playAgain(game.rules, replay, replay.moves[0][0]).run, replay);
    const alone = playAs(CHILDREN.strong, stepAddress(path, step), 1).replay;
    const damaged = { ...replay, settings: {} };
    expect([replay, left, alone, damaged].map(stepTaughtBy)).toEqual([
      step.id,
      undefined,
      undefined,
      undefined,
    ]);
  },
);
