// One week of a player's learning, for a parent.
import type { Day } from "../core/daily.ts";
import { guardianId } from "../core/guardian.ts";
import { upTo } from "../core/nth.ts";
import { stepsOf, type Path, type PathStep, type World } from "../core/path.ts";
import type { Millis } from "../core/rules.ts";
import { FACTS, type Fact } from "./facts.ts";
import { masteryOf, type Learner } from "./learner.ts";

export interface Week {
  readonly days: readonly {
    readonly day: Day;
    readonly duration: Millis;
    /** The part of it that had too few right answers to count for the goal. */
    readonly uncounted: Millis;
    readonly isGoalMet: boolean;
  }[];
  /** First passed or beaten in this week. */
  readonly steps: readonly PathStep[];
  readonly worlds: readonly World[];
  /** Learnt in this week. */
  readonly facts: readonly Fact[];
  /** Not passed at the last try, in whatever week that was. The latest come first. */
  readonly hardSteps: readonly PathStep[];
  /** Fought, and never beaten. The latest come first. */
  readonly hardWorlds: readonly World[];
  /** Missed in the last test paper that asked about them, and not passed since. */
  readonly missedSteps: readonly PathStep[];
  /** The most often missed come first. */
  readonly hardFacts: readonly Fact[];
}

export function weekFrom(learner: Learner, paths: readonly Path[], monday: Day, now: number): Week {
  const { steps, histories, earnings } = learner;
  const isInWeek = (time: number | undefined): boolean =>
    time !== undefined && time >= monday && time < monday + 7;
  const allSteps = paths.flatMap((path) => stepsOf(path));
  const allWorlds = paths.flatMap(({ worlds }) => worlds);
  function hardAmong<Item>(items: readonly Item[], idOf: (item: Item) => string): readonly Item[] {
    const playedAt = (item: Item): number => steps[idOf(item)]?.playedAt ?? 0;
    return items.filter((item) => steps[idOf(item)]?.fails).sort((a, b) => playedAt(b) - playedAt(a));
  }
  const misses = ({ id }: Fact): number => histories[id]?.answers.filter(({ right }) => !right).length ?? 0;
  return {
    days: upTo(7).map((offset) => ({
      day: monday + offset,
      duration: learner.days[monday + offset]?.duration ?? 0,
      uncounted: earnings.days[monday + offset]?.uncounted ?? 0,
      isGoalMet: earnings.days[monday + offset]?.isGoalMet ?? false,
    })),
    steps: allSteps.filter(({ id }) => isInWeek(steps[id]?.firstPassedAt)),
    worlds: allWorlds.filter((world) => isInWeek(steps[guardianId(world)]?.firstPassedAt)),
    facts: FACTS.filter(({ id }) => isInWeek(earnings.learnt[id])),
    hardSteps: hardAmong(allSteps, ({ id }) => id),
    hardWorlds: hardAmong(allWorlds, guardianId).filter((world) => !steps[guardianId(world)]?.stars),
    missedSteps: allSteps.filter(({ id }) => steps[id]?.missedAt && !steps[id].fails),
    hardFacts: FACTS.filter((fact) => masteryOf(learner, fact, now) === "tricky").sort(
      (a, b) => misses(b) - misses(a),
    ),
  };
}
