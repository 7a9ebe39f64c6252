import { nth } from "../../../core/nth.ts";
import type { Millis, Step } from "../../../core/rules.ts";
import { FULL_TEMPO, tempoForNewLevel } from "./pace.ts";
import { resolve } from "./settings.ts";
import type { MathMagician, ResolvedSettings, Settings, State } from "./types.ts";

type LevelStart = Pick<
  State,
  | "level"
  | "levelStartedAt"
  | "levelEndsAt"
  | "queue"
  | "boxes"
  | "nextLane"
  | "spawnedInLevel"
  | "missedInLevel"
  | "recentAnswers"
  | "typed"
  | "verdict"
>;

/** What was half typed belonged to a box that is now gone, so it goes too. */
function levelStart(settings: ResolvedSettings, index: number, at: Millis): LevelStart {
  const level = nth(settings.levels, index);
  return {
    level: index,
    levelStartedAt: at,
    levelEndsAt: "length" in level ? at + level.length : Infinity,
    queue: undefined,
    boxes: [],
    nextLane: 0,
    spawnedInLevel: 0,
    missedInLevel: 0,
    recentAnswers: [],
    typed: "",
    verdict: undefined,
  };
}

export function start(stored: Settings, seed: number): State {
  const settings = resolve(stored);
  return {
    ...levelStart(settings, settings.firstLevel - 1, 0),
    settings,
    seed,
    phase: "playing",
    spawned: 0,
    spawnAt: 0,
    tempo: FULL_TEMPO,
    score: 0,
    solved: 0,
    wrong: 0,
    missed: [],
    finished: [],
    streak: 0,
    longestStreak: 0,
  };
}

export function end(state: State): Step<MathMagician> {
  return {
    state: { ...state, phase: "ended", boxes: [], typed: "", verdict: undefined },
    events: [{ kind: "gameOver" }],
  };
}

export function nextLevel(state: State, at: Millis): Step<MathMagician> {
  const { settings } = state;
  const level = state.level + 1;
  if (level === settings.levels.length) return end(state);
  const spawnAt = at + settings.breather;
  const tempo = tempoForNewLevel(state);
  return {
    state: { ...state, ...levelStart(settings, level, at), spawnAt, tempo },
    events: [{ kind: "levelUp", level }],
  };
}
