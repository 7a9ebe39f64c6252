// Where a player is on a path, and what they should do next.
import { guardianId } from "../core/guardian.ts";
import { nth } from "../core/nth.ts";
import { stepsOf, type Path, type PathStep, type World } from "../core/path.ts";
import type { Learner } from "./learner.ts";
import { UNPLAYED, type StepRecord } from "./step-records.ts";

/** `known` has no stars: placement or other play showed it, or something that builds on it. */
type Standing = "new" | "tried" | "known" | "passed";

export interface Next {
  readonly why: "new" | "again" | "back" | "review";
  readonly step: PathStep;
}

export interface Journey {
  /** No step has been played, and no place found. */
  readonly isFresh: boolean;
  readonly next: Next;
  /** The world that has just been finished, until its guardian has been met. */
  readonly guarded: World | undefined;
  /** Nothing is left to pass, and no review is due. */
  readonly isFinished: boolean;
  /** When it was last played, in days. */
  readonly time: number;
  standingOf(step: PathStep): Standing;
  /** Passed or known. */
  isDone(step: PathStep): boolean;
  starsOf(step: PathStep): number;
  hasWon(world: World): boolean;
}

type Records = (step: PathStep) => StepRecord;

/** Of a step's facts, so many must have been met, and this share of those were right the last time. */
const FROM_FACTS = { met: 8, share: 0.9 };
const REVIEW = { firstAfter: 3, stretch: 3, mostADay: 2 };

function knowsFacts({ histories }: Learner, { facts = [] }: PathStep): boolean {
  const answers = [...new Set(facts)].flatMap((fact) => histories[fact]?.answers.at(-1) ?? []);
  const enough = Math.max(
    Math.min(FROM_FACTS.met, facts.length),
    Math.min(2 * FROM_FACTS.met, facts.length / 2),
  );
  return (
    facts.length > 0 &&
    answers.length >= enough &&
    answers.filter(({ right }) => right).length >= FROM_FACTS.share * answers.length
  );
}

/** Stands for the time of what has not happened. */
const NEVER = -1;

function latest(steps: readonly PathStep[], timeOf: (step: PathStep) => number): PathStep | undefined {
  return steps.filter((step) => timeOf(step) > NEVER).sort((a, b) => timeOf(b) - timeOf(a))[0];
}

function knownSteps(steps: readonly PathStep[], learner: Learner, recordOf: Records): ReadonlySet<string> {
  const placed = latest(steps, (step) => recordOf(step).placedAt ?? NEVER);
  const known = new Set(steps.slice(0, placed ? steps.indexOf(placed) : 0).map(({ id }) => id));
  for (const step of steps.toReversed()) {
    // A step's own runs fill in its facts too, and speak for themselves.
    const isShown =
      recordOf(step).playedAt === undefined && (recordOf(step).isShown ?? knowsFacts(learner, step));
    if (isShown) known.add(step.id);
    if (known.has(step.id) || recordOf(step).stars > 0) for (const id of step.buildsOn) known.add(id);
  }
  return known;
}

function afterFail(step: PathStep, steps: readonly PathStep[], recordOf: Records): Next {
  const { isStruggle = false, fails } = recordOf(step);
  const before = step.buildsOn.flatMap((id) => steps.filter((other) => other.id === id));
  const back = before.find((other) => recordOf(other).stars === 0) ?? before[0];
  return back && (isStruggle || fails % 2 === 0) ? { why: "back", step: back } : { why: "again", step };
}

function dueAt({ passedAt, passes }: StepRecord): number {
  return Math.floor(passedAt ?? Infinity) + REVIEW.firstAfter * REVIEW.stretch ** (passes - 1);
}

/** Whether a passed step is ready for its review. */
export function isDue(record: StepRecord, time: number): boolean {
  return dueAt(record) <= time;
}

export function journeyOn(path: Path, learner: Learner, time: number): Journey {
  const steps = stepsOf(path);
  const recordOf: Records = ({ id }) => learner.steps[id] ?? UNPLAYED;
  const lastAt = (step: PathStep): number =>
    Math.max(recordOf(step).playedAt ?? NEVER, recordOf(step).placedAt ?? NEVER);
  const known = knownSteps(steps, learner, recordOf);
  const placedAt = Math.max(NEVER, ...steps.map((step) => recordOf(step).placedAt ?? NEVER));
  const hasFailed = (step: PathStep): boolean => recordOf(step).fails > 0 && lastAt(step) > placedAt;

  function standingOf(step: PathStep): Standing {
    if (hasFailed(step)) return "tried";
    if (recordOf(step).stars > 0) return "passed";
    if ((recordOf(step).missedAt ?? NEVER) > placedAt) return "tried";
    return known.has(step.id) ? "known" : "new";
  }

  const isDone = (step: PathStep): boolean => ["passed", "known"].includes(standingOf(step));
  const last = latest(steps, lastAt);
  const isReviewedToday = (step: PathStep): boolean =>
    recordOf(step).passes > 1 && Math.floor(recordOf(step).passedAt ?? 0) === Math.floor(time);
  const [longestDue = nth(steps, 0)] = steps
    .filter((step) => recordOf(step).stars > 0)
    .sort((a, b) => dueAt(recordOf(a)) - dueAt(recordOf(b)));
  const mayReview =
    !(last && isReviewedToday(last)) && steps.filter(isReviewedToday).length < REVIEW.mostADay;
  const isReviewDue = mayReview && isDue(recordOf(longestDue), time);

  function next(): Next {
    // A review, a game for fun or a try at a step far ahead does not move the place from which the player goes on.
    const anchor = latest(steps, (step) => {
      const { firstPassedAt = NEVER, placedAt: placed = NEVER } = recordOf(step);
      return Math.max(firstPassedAt, placed);
    });
    const open = steps.filter((step) => !isDone(step));
    const step = open.find((one) => !anchor || steps.indexOf(one) >= steps.indexOf(anchor)) ?? open[0];
    if (last && hasFailed(last)) {
      const usual = afterFail(last, steps, recordOf);
      const isAhead = anchor && step && steps.indexOf(last) > steps.indexOf(step);
      return isAhead && usual.why === "back" ? { why: "back", step } : usual;
    }
    if (isReviewDue) return { why: "review", step: longestDue };
    if (step) return { why: hasFailed(step) ? "again" : "new", step };
    return { why: "review", step: steps.findLast((one) => recordOf(one).stars === 0) ?? longestDue };
  }

  const guardianOf = (world: World): StepRecord => learner.steps[guardianId(world)] ?? UNPLAYED;
  function isGuarded(world: World): boolean {
    const { stars, playedAt = NEVER } = guardianOf(world);
    return (
      stars === 0 &&
      world.steps.every(isDone) &&
      last !== undefined &&
      world.steps.includes(last) &&
      standingOf(last) === "passed" &&
      playedAt < lastAt(last)
    );
  }

  const guarded = path.worlds.find(isGuarded);
  return {
    isFresh: last === undefined,
    isFinished: !guarded && steps.every(isDone) && !isReviewDue,
    guarded,
    hasWon: (world) => guardianOf(world).stars > 0,
    next: next(),
    time: last ? lastAt(last) : -Infinity,
    standingOf,
    isDone,
    starsOf: (step) => recordOf(step).stars,
  };
}

/** The path to go on with: the chosen one, else the latest, else a new one. A finished path has nothing to teach. */
export function journeyToFollow(
  paths: readonly Path[],
  learner: Learner,
  time: number,
  chosen?: string,
): (Journey & { readonly path: Path }) | undefined {
  const open = paths
    .map((path) => ({ path, ...journeyOn(path, learner, time) }))
    .filter(({ isFinished }) => !isFinished);
  const begun = open.filter(({ isFresh }) => !isFresh).sort((a, b) => b.time - a.time);
  return open.find(({ path }) => path.id === chosen) ?? begun[0] ?? open[0];
}

/** The facts of every step that is passed or known. */
export function factsKnownOn(path: Path, learner: Learner, time: number): ReadonlySet<string> {
  const journey = journeyOn(path, learner, time);
  const done = journey.isFresh ? [] : stepsOf(path).filter((step) => journey.isDone(step));
  return new Set(done.flatMap(({ facts = [] }) => facts));
}
