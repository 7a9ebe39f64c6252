import type { Question } from "../../../arithmetic/questions.ts";
import { nth } from "../../../core/nth.ts";
import { dice, type Dice } from "../../../core/random.ts";
import type { Millis } from "../../../core/rules.ts";
import { stretched } from "../../../core/slow.ts";
import { atTempo } from "./pace.ts";
import { DRAWS } from "./draws.ts";
import { COLOURS, type Box, type Card, type Level, type State } from "./types.ts";

/** How long a box stays once it is done with. */
const LINGER = { solved: 600, missed: 2600 } as const;

/** Two boxes in a lane are never closer than this share of the fall; the view keeps a box smaller. */
export const CLEARANCE = 0.14;

/** How far a new box can fall while another bursts. */
const BURST_MARGIN = 0.05;

const REMEMBERED_ANSWERS = 14;

/** The most characters that fit in half of a narrow phone. */
const LONGEST_IN_A_LANE = 16;
const READING_A_CHARACTER: Millis = 150;

export function currentLevel({ settings, level }: State): Level {
  return nth(settings.levels, level);
}

export function unsolved({ boxes }: State): readonly Box[] {
  return boxes.filter((box) => !box.done);
}

/** A long question needs the whole field, and one that takes more than any number its own keypad. Both fall alone. */
export function isWide({ text, answer }: Question): boolean {
  const takesAnyNumber = answer.kind === undefined || (answer.kind === "quantity" && !answer.form);
  return text.length > LONGEST_IN_A_LANE || !takesAnyNumber;
}

function charactersToRead({ text, answer }: Question): number {
  return text.length + (answer.kind === "choice" ? answer.choices.join("").length : 0);
}

/** From 0 at the top to 1 at the bottom. A box that is done with has stopped. */
export function depthAt(box: Box, at: Millis): number {
  return Math.min(1, ((box.done?.at ?? at) - box.spawnedAt) / (box.landsAt - box.spawnedAt));
}

/** When the box lands or, if it is done with, leaves. */
export function boxDueAt({ done, landsAt }: Box): Millis {
  return done ? done.at + LINGER[done.kind] : landsAt;
}

/** A timed level keeps its beat whatever happens. A counted one waits until there is a box, and room for it. */
export function spawnDueAt(state: State): Millis {
  if (!state.queue) return state.spawnAt;
  const [next] = state.queue;
  const falling = unsolved(state);
  const isAnyWide = next && [next, ...state.boxes].some(({ question }) => isWide(question));
  const hasRoom = isAnyWide ? state.boxes.length === 0 : falling.length < state.settings.mostUnsolved;
  return next && hasRoom ? state.spawnAt : Infinity;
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

function nextCard(state: State, roll: Dice): Card {
  if (state.queue) return nth(state.queue, 0);
  const { topic } = currentLevel(state);
  const draw = DRAWS[topic];
  if (!draw) throw new RangeError(`There is no topic called ${topic}.`);
  return { question: draw(roll, state.recentAnswers, state.settings), misses: 0 };
}

/** The question depends only on the seed and its number in the level, never on how the player is doing. */
export function nextBox(state: State, at: Millis): Box {
  const roll = dice(state.seed, `level ${state.level}`, state.spawnedInLevel);
  const lane = laneFor(state, at);
  const { question, misses } = nextCard(state, roll);
  const reading = state.queue && isWide(question) ? charactersToRead(question) * READING_A_CHARACTER : 0;
  return {
    id: state.spawned,
    question,
    misses,
    lane,
    offset: roll(0, 100),
    // The extra step after each turn of the colours keeps a lane from always getting the same few.
    colour: (state.spawned + Math.floor(state.spawned / COLOURS)) % COLOURS,
    spawnedAt: at,
    landsAt: at + atTempo(state, nth(currentLevel(state).lanes, lane)) + stretched(reading, state.settings),
    done: undefined,
  };
}

export function withBox(state: State, box: Box): State {
  // With every lane blocked, the oldest burst is cut short.
  const blocking = unsolved(state).length === 0 ? inTheWay(state, box.lane, box.spawnedAt) : [];
  return {
    ...state,
    queue: state.queue?.slice(1),
    boxes: [...state.boxes.filter((other) => !blocking.includes(other)), box],
    nextLane: (box.lane + 1) % currentLevel(state).lanes.length,
    spawned: state.spawned + 1,
    spawnedInLevel: state.spawnedInLevel + 1,
    recentAnswers: [...state.recentAnswers, box.question.answer].slice(-REMEMBERED_ANSWERS),
  };
}

/** An empty field brings the next box at once, or ends a counted level that has no more. */
export function withBoxDone(before: State, box: Box, kind: "solved" | "missed", at: Millis): State {
  const boxes = before.boxes.map((other) => (other === box ? { ...box, done: { kind, at } } : other));
  const isEmpty = boxes.every(({ done }) => done);
  const { settings } = before;
  const pause = settings.kind === "exam" ? settings.pause : 0;
  const state = {
    ...before,
    boxes,
    spawnAt: isEmpty ? at + pause : Math.max(at, before.spawnAt),
  };
  if (!isEmpty || state.queue?.length !== 0) return state;
  // An exam shows no answer, and must not give a miss away by lingering on it.
  const levelEndsAt = at + LINGER[settings.kind === "exam" ? "solved" : kind];
  return { ...state, levelEndsAt, finished: [...state.finished, state.missedInLevel] };
}

export function withoutBox(state: State, box: Box, at: Millis): State {
  return {
    ...state,
    boxes: state.boxes.filter((other) => other !== box),
    spawnAt: Math.max(at, state.spawnAt),
  };
}
