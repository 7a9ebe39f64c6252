import * as v from "valibot";
import { equal } from "../../arithmetic/exact.ts";
import { TOPICS } from "../../arithmetic/questions.ts";
import { readTypedNumber } from "../../arithmetic/typed-number.ts";
import { nth } from "../../core/nth.ts";
import type { Millis, Rules, Step } from "../../core/rules.ts";
import { whole } from "../../core/schema.ts";
import { boxDueAt, depthAt, nextBox, unsolved, withBox, withBoxDone } from "./field.ts";
import {
  LONGEST_ANSWER,
  type Box,
  type MathMagician,
  type Move,
  type Settings,
  type State,
} from "./types.ts";

type LevelStart = Pick<
  State,
  "level" | "levelEndsAt" | "boxes" | "nextLane" | "spawnedInLevel" | "recentAnswers" | "spawnAt"
>;

function levelStart(settings: Settings, level: number, at: Millis): LevelStart {
  const levelEndsAt = at + nth(settings.levels, level).length;
  return { level, levelEndsAt, boxes: [], nextLane: 0, spawnedInLevel: 0, recentAnswers: [], spawnAt: at };
}

function start(settings: Settings, seed: number): State {
  return {
    ...levelStart(settings, 0, 0),
    settings,
    seed,
    phase: "playing",
    spawned: 0,
    typed: "",
    verdict: undefined,
    solved: 0,
    wrong: 0,
    missed: [],
    streak: 0,
    longestStreak: 0,
  };
}

function end(state: State): Step<MathMagician> {
  return {
    state: { ...state, phase: "ended", boxes: [], typed: "", verdict: undefined },
    events: [{ kind: "gameOver" }],
  };
}

/** What was half typed belonged to a box that is now gone, so it goes too. */
function timeUp(state: State, at: Millis): Step<MathMagician> {
  const level = state.level + 1;
  if (level === state.settings.levels.length) return end(state);
  return {
    state: { ...state, ...levelStart(state.settings, level, at), typed: "", verdict: undefined },
    events: [{ kind: "levelUp", level }],
  };
}

function miss(state: State, box: Box, at: Millis): Step<MathMagician> {
  return {
    state: { ...withBoxDone(state, box, "missed", at), missed: [...state.missed, box.question] },
    events: [{ kind: "missed", question: box.question }],
  };
}

/** A full field skips a beat. */
function spawn(before: State, at: Millis): Step<MathMagician> {
  const state = { ...before, spawnAt: at + before.settings.spawnGap };
  if (unsolved(state).length >= state.settings.mostUnsolved) return { state, events: [] };
  const box = nextBox(state, at);
  return { state: withBox(state, box), events: [{ kind: "spawned", question: box.question }] };
}

function dueAt(state: State): Millis | undefined {
  if (state.phase === "ended") return undefined;
  return state.boxes.reduce(
    (due, box) => Math.min(due, boxDueAt(box)),
    Math.min(state.levelEndsAt, state.spawnAt),
  );
}

function elapse(state: State, at: Millis): Step<MathMagician> {
  if (state.levelEndsAt <= at) return timeUp(state, at);
  const box = state.boxes.find((candidate) => boxDueAt(candidate) <= at);
  if (!box) return spawn(state, at);
  if (!box.done) return miss(state, box, at);
  return { state: { ...state, boxes: state.boxes.filter((other) => other !== box) }, events: [] };
}

function submit(before: State, at: Millis): Step<MathMagician> {
  const typed = before.typed.trim();
  const state = { ...before, typed: "" };
  if (typed === "") return { state: before.typed === "" ? before : state, events: [] };

  const readings = readTypedNumber(typed);
  if (readings.length === 0)
    return {
      state: { ...state, verdict: { kind: "unreadable", typed, at } },
      events: [{ kind: "unreadable" }],
    };

  const [lowest] = unsolved(state)
    .filter(({ question }) => readings.some((reading) => equal(reading, question.answer)))
    .sort((a, b) => depthAt(b, at) - depthAt(a, at));
  if (!lowest)
    return {
      state: { ...state, verdict: { kind: "wrong", typed, at }, wrong: state.wrong + 1, streak: 0 },
      events: [{ kind: "mistake", typed }],
    };

  const streak = state.streak + 1;
  return {
    state: {
      ...withBoxDone(state, lowest, "solved", at),
      verdict: { kind: "right", typed, at },
      solved: state.solved + 1,
      streak,
      longestStreak: Math.max(state.longestStreak, streak),
    },
    events: [{ kind: "solved", question: lowest.question, streak }],
  };
}

function play(state: State, move: Move, at: Millis): Step<MathMagician> {
  if (state.phase === "ended") return { state, events: [] };
  switch (move.kind) {
    case "type": {
      const fits = move.text !== state.typed && move.text.length <= LONGEST_ANSWER;
      return { state: fits ? { ...state, typed: move.text } : state, events: [] };
    }
    case "submit":
      return submit(state, at);
    case "end":
      return end(state);
  }
}

const span = whole(500, 600_000);

const level = v.strictObject({
  topic: v.picklist(TOPICS),
  length: span,
  lanes: v.pipe(v.array(span), v.minLength(1), v.maxLength(6), v.readonly()),
});

/** Classic has 120. The bound keeps a tiny replay from costing seconds to verify. */
const MOST_BEATS = 2000;

const settingsSchema = v.pipe(
  v.strictObject({
    levels: v.pipe(v.array(level), v.minLength(1), v.maxLength(20), v.readonly()),
    spawnGap: span,
    mostUnsolved: whole(1, 20),
    points: whole(1, 100),
  }),
  v.check(
    ({ levels, spawnGap }) => levels.reduce((sum, { length }) => sum + length, 0) <= MOST_BEATS * spawnGap,
    `asks for more than the limit of ${MOST_BEATS} boxes`,
  ),
);

export const rules: Rules<MathMagician> = {
  game: "mathmagician",
  version: 1,
  settings: settingsSchema,
  move: v.variant("kind", [
    v.strictObject({ kind: v.literal("type"), text: v.pipe(v.string(), v.maxLength(LONGEST_ANSWER)) }),
    v.strictObject({ kind: v.literal("submit") }),
    v.strictObject({ kind: v.literal("end") }),
  ]),
  start,
  dueAt,
  elapse,
  play,
  stage: ({ phase }) => (phase === "ended" ? "over" : "active"),
  result: (state) => ({
    score: state.solved * state.settings.points,
    right: state.solved,
    wrong: state.wrong,
  }),
};
