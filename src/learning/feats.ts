// What badges and certificates are given for. Once reached, a feat stays, though a fact may fade.
import type { Attempt } from "../core/attempt.ts";
import type { Day } from "../core/daily.ts";
import { guardianId, isGuardianId } from "../core/guardian.ts";
import { upTo } from "../core/nth.ts";
import type { Path } from "../core/path.ts";
import { weekOf } from "../core/weeks.ts";
import { factAsked, NIBBLES } from "./facts.ts";
import { daysMetIn, DAYS_A_WEEK } from "./goal.ts";
import { hasBeenQuick, type Learner } from "./learner.ts";
import type { StepRecord } from "./step-records.ts";

export const TABLES = upTo(11).map((index) => index + 2);

/** So many days of right answers, with no miss since, show that a fact is learnt, however slowly it comes. */
const DAYS_TO_LEARN = 3;

export function noteLearnt(learner: Learner, attempts: readonly Attempt[], today: Day): void {
  for (const fact of attempts.flatMap(({ question }) => factAsked(question) ?? [])) {
    const { answers = [] } = learner.histories[fact.id] ?? {};
    const sinceMiss = answers.slice(answers.findLastIndex(({ right }) => !right) + 1);
    if (hasBeenQuick(learner, fact) || new Set(sinceMiss.map(({ day }) => day)).size >= DAYS_TO_LEARN)
      learner.earnings.learnt[fact.id] ??= today;
  }
}

/** Either way round will do, since a table is often asked in only one. */
function hasLearntTable({ earnings: { learnt } }: Learner, table: number): boolean {
  return upTo(12).every(
    (index) => `${index + 1} × ${table}` in learnt || `${table} × ${index + 1}` in learnt,
  );
}

export function tableFeat(table: number): string {
  return `table-${table}`;
}

/** A learner after a run, with what only that run shows. */
interface AfterRun {
  readonly learner: Learner;
  readonly paths: readonly Path[];
  readonly series: number;
  /** The run passed a step that had been failed the time before. */
  readonly hasComeBack: boolean;
}

function passed(learner: Learner, ofGuardians: boolean): readonly StepRecord[] {
  return Object.entries(learner.steps).flatMap(([id, record]) =>
    record.stars > 0 && isGuardianId(id) === ofGuardians ? [record] : [],
  );
}

export function guardiansBeaten(learner: Learner): readonly StepRecord[] {
  return passed(learner, true);
}

function daysMet({ learner }: AfterRun): readonly number[] {
  return Object.entries(learner.earnings.days).flatMap(([day, { isGoalMet }]) =>
    isGoalMet ? Number(day) : [],
  );
}

function weeksMet(after: AfterRun): number {
  return [...new Set(daysMet(after).map(weekOf))].filter(
    (week) => daysMetIn(after.learner.earnings, week) >= DAYS_A_WEEK,
  ).length;
}

function tablesKnown({ learner }: AfterRun): number {
  return TABLES.filter((table) => tableFeat(table) in learner.earnings.feats).length;
}

const BADGES = {
  "first-game": ({ learner }) => learner.earnings.games.length > 0,
  "three-games": ({ learner, paths }) => paths.every(({ game }) => learner.earnings.games.includes(game)),
  "first-goal": (after) => daysMet(after).length > 0,
  "goal-week": (after) => weeksMet(after) > 0,
  "goal-month": (after) => weeksMet(after) >= 4,
  "thirty-days": (after) => daysMet(after).length >= 30,
  "first-star": ({ learner }) => passed(learner, false).length > 0,
  "ten-steps": ({ learner }) => passed(learner, false).length >= 10,
  "fifty-steps": ({ learner }) => passed(learner, false).length >= 50,
  "never-give-up": ({ hasComeBack }) => hasComeBack,
  "good-memory": ({ learner }) => passed(learner, false).some(({ passes }) => passes > 1),
  "first-guardian": ({ learner }) => guardiansBeaten(learner).length > 0,
  "five-guardians": ({ learner }) => guardiansBeaten(learner).length >= 5,
  "whole-path": ({ learner, paths }) =>
    paths.some(({ worlds }) => worlds.every((world) => learner.steps[guardianId(world)]?.stars)),
  "one-table": (after) => tablesKnown(after) > 0,
  "all-tables": (after) => tablesKnown(after) === TABLES.length,
  "fifty-facts": ({ learner }) => Object.keys(learner.earnings.learnt).length >= 50,
  "hex-digits": ({ learner }) => NIBBLES.every(({ id }) => id in learner.earnings.learnt),
  "simon-ten": ({ series }) => series >= 10,
  "simon-twenty": ({ series }) => series >= 20,
} satisfies Record<string, (after: AfterRun) => boolean>;

export type Badge = keyof typeof BADGES;

export function isBadge(feat: string): feat is Badge {
  return Object.hasOwn(BADGES, feat);
}

/** Adds the feats that have now been reached, and gives them. The tables come first, since some badges count them. */
export function noteFeats(after: AfterRun, today: Day): readonly string[] {
  const { feats } = after.learner.earnings;
  const tables = TABLES.map(
    (table) => [tableFeat(table), () => hasLearntTable(after.learner, table)] as const,
  );
  const reached: string[] = [];
  for (const [feat, isReached] of [...tables, ...Object.entries(BADGES)])
    if (!(feat in feats) && isReached(after)) {
      feats[feat] = today;
      reached.push(feat);
    }
  return reached;
}
