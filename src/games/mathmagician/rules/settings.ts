import { stretched, type Slowable } from "../../../core/slow.ts";
import { FULL_TEMPO } from "./pace.ts";
import {
  OPERATIONS,
  type Level,
  type Pace,
  type ResolvedSettings,
  type Settings,
  type Sprint,
  type WayToPlay,
} from "./types.ts";

export const USUAL_SPRINT: Sprint = {
  operations: OPERATIONS,
  add: [
    [2, 100],
    [2, 100],
  ],
  multiply: [
    [2, 12],
    [2, 100],
  ],
};

/** A tempo that follows nobody. */
const STEADY: Pace = {
  aim: 0,
  gain: 0,
  relief: 0,
  newLevel: 0,
  newLevelAtLeast: 0,
  stride: 0,
  quickest: FULL_TEMPO,
  slowest: FULL_TEMPO,
};

/** Keys that run on are not shown, so even a much slower game hides them no longer than this. */
const LONGEST_RUN_ON = 1000;

function wayToPlay(stored: Settings): WayToPlay {
  const { deck, untimed, exam, sprint, patient, placement } = stored;
  const typing = stored.typing && { runOn: Math.min(LONGEST_RUN_ON, stretched(stored.typing.runOn, stored)) };
  if (deck) return { kind: "practice", deck, untimed: untimed ?? false };
  if (patient) return { kind: "patient", isHelped: patient === "helped" };
  if (placement) return { kind: "placement", topics: placement };
  if (exam) return { kind: "exam", pause: exam.pause, isSprintToo: sprint !== undefined };
  return sprint ? { kind: "sprint", typing } : { kind: "falling" };
}

/** A timed level lasts longer too, so that it has as many boxes as at full speed. */
function slowedLevel(level: Level, speed: Slowable): Level {
  const lanes = level.lanes.map((fall) => stretched(fall, speed));
  return "length" in level
    ? { ...level, lanes, length: stretched(level.length, speed) }
    : { ...level, lanes };
}

export function resolve(stored: Settings): ResolvedSettings {
  return {
    levels: stored.levels.map((level) => slowedLevel(level, stored)),
    spawnGap: stretched(stored.spawnGap, stored),
    mostUnsolved: stored.mostUnsolved,
    points: stored.points,
    firstLevel: stored.firstLevel ?? 1,
    breather: stored.breather ?? 0,
    lives: stored.lives ?? Infinity,
    comebacks: stored.comebacks ?? 0,
    pace: stored.pace ?? STEADY,
    slowed: stored.slowed ?? 1,
    sprintRanges: stored.sprint ?? USUAL_SPRINT,
    tables: stored.tables ?? [1],
    list: stored.list,
    ...wayToPlay(stored),
  };
}

export function takesAnswerAsTyped(settings: ResolvedSettings): boolean {
  return settings.kind === "exam" ? settings.isSprintToo : settings.kind === "sprint";
}
