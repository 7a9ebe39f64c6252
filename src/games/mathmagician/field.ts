import { equal, type Exact } from "../../arithmetic/exact.ts";
import { drawQuestion, type Question, type Topic } from "../../arithmetic/questions.ts";
import { nth } from "../../core/nth.ts";
import { dice, type Dice } from "../../core/random.ts";
import type { Millis } from "../../core/rules.ts";
import { COLOURS, type Box, type Level, type State } from "./types.ts";

/** How long a box stays once it is done with. */
export const LINGER = { solved: 600, missed: 2600 } as const;

/** Two boxes in a lane are never closer than this share of the fall; the view keeps a box smaller. */
export const CLEARANCE = 0.14;

/** How far a new box can fall while another bursts. */
const BURST_MARGIN = 0.05;

const REMEMBERED_ANSWERS = 14;
const MOST_DRAWS = 100;

export function currentLevel({ settings, level }: State): Level {
  return nth(settings.levels, level);
}

export function unsolved({ boxes }: State): readonly Box[] {
  return boxes.filter((box) => !box.done);
}

/** From 0 at the top to 1 at the bottom. A box that is done with has stopped. */
export function depthAt(box: Box, at: Millis): number {
  return Math.min(1, ((box.done?.at ?? at) - box.spawnedAt) / (box.landsAt - box.spawnedAt));
}

/** When the box lands or, if it is done with, leaves. */
export function boxDueAt({ done, landsAt }: Box): Millis {
  return done ? done.at + LINGER[done.kind] : landsAt;
}

function drawFresh(topic: Topic, roll: Dice, taken: readonly Exact[]): Question {
  for (let draws = 1; ; draws++) {
    const question = drawQuestion(topic, roll);
    if (draws === MOST_DRAWS || !taken.some((answer) => equal(answer, question.answer))) return question;
  }
}

/** The boxes still bursting so near the top of a lane that a new one would run into them. */
function inTheWay({ boxes }: State, lane: number, at: Millis): readonly Box[] {
  return boxes.filter((box) => box.done && box.lane === lane && depthAt(box, at) < CLEARANCE + BURST_MARGIN);
}

/** Lanes take turns. Only a spawn into an empty field can find its lane blocked, and it may take any other. */
function laneFor(state: State, at: Millis): number {
  const { length } = currentLevel(state).lanes;
  const turns = Array.from({ length }, (_, turn) => (state.nextLane + turn) % length);
  if (unsolved(state).length > 0) return state.nextLane;
  const lastBurst = (lane: number): Millis => Math.max(0, ...inTheWay(state, lane, at).map(boxDueAt));
  return turns.reduce((best, lane) => (lastBurst(lane) < lastBurst(best) ? lane : best));
}

/** The question depends only on the seed and its number in the level, never on how the player is doing. */
export function nextBox(state: State, at: Millis): Box {
  const { topic, lanes } = currentLevel(state);
  const roll = dice(state.seed, `level ${state.level}`, state.spawnedInLevel);
  const lane = laneFor(state, at);
  return {
    id: state.spawned,
    question: drawFresh(topic, roll, state.recentAnswers),
    lane,
    offset: roll(0, 100),
    // The extra step after each turn of the colours keeps a lane from always getting the same few.
    colour: (state.spawned + Math.floor(state.spawned / COLOURS)) % COLOURS,
    spawnedAt: at,
    landsAt: at + nth(lanes, lane),
    done: undefined,
  };
}

export function withBox(state: State, box: Box): State {
  // With every lane blocked, the oldest burst is cut short.
  const blocking = unsolved(state).length === 0 ? inTheWay(state, box.lane, box.spawnedAt) : [];
  return {
    ...state,
    boxes: [...state.boxes.filter((other) => !blocking.includes(other)), box],
    nextLane: (box.lane + 1) % currentLevel(state).lanes.length,
    spawned: state.spawned + 1,
    spawnedInLevel: state.spawnedInLevel + 1,
    recentAnswers: [...state.recentAnswers, box.question.answer].slice(-REMEMBERED_ANSWERS),
  };
}

/** An empty field brings the next box at once. */
export function withBoxDone(state: State, box: Box, kind: "solved" | "missed", at: Millis): State {
  const boxes = state.boxes.map((other) => (other === box ? { ...box, done: { kind, at } } : other));
  return { ...state, boxes, spawnAt: boxes.every(({ done }) => done) ? at : state.spawnAt };
}
