import type { Attempt } from "../core/attempt.ts";
import type { Day } from "../core/daily.ts";
import type { StepResult } from "../core/path.ts";
import type { Millis } from "../core/rules.ts";
import { factAsked, type Fact } from "./facts.ts";
import { chanceOf, fadedAt, learn, newModel, type Model } from "./model.ts";
import { UNPLAYED, withResult, type StepRecord } from "./step-records.ts";
import { noEarnings, type Earnings } from "./earnings.ts";

/** What a run tells of its player. */
interface Sitting {
  /** In days since 1970 on the player's own calendar, with the time of day as the fraction. */
  readonly time: number;
  readonly duration: Millis;
  readonly attempts: readonly Attempt[];
  /** The longest series that the player repeated, in a game of memory. */
  readonly series?: number | undefined;
  readonly steps?: readonly StepResult[] | undefined;
  readonly slips?: readonly string[] | undefined;
}

interface Answer {
  readonly day: Day;
  readonly right: boolean;
  readonly time: Millis | undefined;
}

interface History {
  /** The latest few, oldest first. */
  readonly answers: readonly Answer[];
  readonly count: number;
  /** The latest separate days on which it was right and quick, since its last miss. */
  readonly quickDays: readonly Day[];
}

/** Of the answers in one subject that were given in focus. */
interface Tally {
  right: number;
  wrong: number;
  timed: number;
  logTimes: number;
}

export interface DayRecord {
  duration: Millis;
  series: number;
  readonly tallies: Record<string, Tally>;
}

/** All that is known of a player. It is only ever a fold over their runs, so it can always be made again. */
export interface Learner {
  readonly model: Model;
  readonly histories: Record<string, History>;
  readonly days: Record<Day, DayRecord>;
  /** The facts that were missed, and have not been right all through a later run. Oldest first. */
  owed: readonly string[];
  /** By the id of a step of any path. */
  readonly steps: Record<string, StepRecord>;
  /** For each of the latest runs, the slips that it showed. */
  slips: readonly (readonly string[])[];
  readonly earnings: Earnings;
}

/** To the first key: long enough to read and recall, and too short to count. */
export const QUICK: Millis = 3000;
const DAYS_TO_FLUENCY = 2;
const SHAKY = 0.6;
/** In days: long enough that having just seen a fact no longer passes for knowing it. */
export const LATER = 0.05;
const ANSWERS_KEPT = 12;
/** Older runs no longer say what a player does now. */
export const RECENT_RUNS = 20;

export function newLearner(): Learner {
  return {
    model: newModel(),
    histories: {},
    days: {},
    owed: [],
    steps: {},
    slips: [],
    earnings: noEarnings(),
  };
}

function withAnswer({ answers, count, quickDays }: History, answer: Answer): History {
  const { day, right, time = Infinity } = answer;
  const wasShownToday = answers.some((other) => other.day === day && !other.right);
  const isQuick = time <= QUICK && !wasShownToday && !quickDays.includes(day);
  return {
    answers: [...answers, answer].slice(-ANSWERS_KEPT),
    count: count + 1,
    quickDays: right ? [...quickDays, ...(isQuick ? [day] : [])].slice(-DAYS_TO_FLUENCY) : [],
  };
}

function count(tally: Tally, { right, time }: Attempt): void {
  tally[right ? "right" : "wrong"]++;
  if (!right || time === undefined) return;
  tally.timed++;
  tally.logTimes += Math.log(Math.max(100, time));
}

/** Changes the learner in place. Sittings must come in the order in which they were played. */
export function absorb(learner: Learner, sitting: Sitting): void {
  const { time, duration, attempts, series = 0, steps = [], slips = [] } = sitting;
  const day = Math.floor(time);
  const diary = (learner.days[day] ??= { duration: 0, series: 0, tallies: {} });
  diary.duration += duration;
  diary.series = Math.max(diary.series, series);

  const asked = new Set<string>();
  const missed = new Set<string>();
  for (const attempt of attempts) {
    const fact = factAsked(attempt.question);
    if (!fact) continue;
    learn(learner.model, fact, attempt, time);
    const history = learner.histories[fact.id] ?? { answers: [], count: 0, quickDays: [] };
    learner.histories[fact.id] = withAnswer(history, { day, right: attempt.right, time: attempt.time });
    if (!attempt.picked)
      count((diary.tallies[fact.subject] ??= { right: 0, wrong: 0, timed: 0, logTimes: 0 }), attempt);
    asked.add(fact.id);
    if (!attempt.right) missed.add(fact.id);
  }
  const waiting = learner.owed.filter((id) => !asked.has(id) || missed.has(id));
  learner.owed = [...new Set([...waiting, ...missed])];
  learner.slips = [...learner.slips, slips].slice(-RECENT_RUNS);
  for (const result of steps)
    learner.steps[result.step] = withResult(learner.steps[result.step] ?? UNPLAYED, result, time);
}

export function answersTo({ histories }: Learner, facts: readonly Fact[]): number {
  return facts.reduce((sum, { id }) => sum + (histories[id]?.count ?? 0), 0);
}

/** It was right and quick on enough days, and has not been missed since. It may have faded. */
export function hasBeenQuick({ histories }: Learner, { id }: Fact): boolean {
  return histories[id]?.quickDays.length === DAYS_TO_FLUENCY;
}

/** One quick answer today would do it. */
export function isNearlyFluent({ histories }: Learner, { id }: Fact, time: number): boolean {
  const days = histories[id]?.quickDays ?? [];
  return days.length === DAYS_TO_FLUENCY - 1 && !days.includes(Math.floor(time));
}

export const MASTERIES = ["new", "tricky", "learning", "review", "fluent"] as const;
export type Mastery = (typeof MASTERIES)[number];

/** A fluent fact is due for review once it has begun to fade and is in doubt, or has faded by half. */
const REVIEW = { begun: 0.15, doubt: 0.97, anyway: 0.5 };

export function masteryOf({ model, histories }: Learner, fact: Fact, time: number): Mastery {
  const history = histories[fact.id];
  if (!history) return "new";
  const chance = chanceOf(model, fact, time);
  const isShaky = chance < SHAKY && history.answers.some(({ right }) => !right);
  if (history.quickDays.length < DAYS_TO_FLUENCY)
    return !history.answers.at(-1)?.right || isShaky ? "tricky" : "learning";
  return fadedAt(model, fact, time) > (chance < REVIEW.doubt ? REVIEW.begun : REVIEW.anyway)
    ? "review"
    : "fluent";
}
