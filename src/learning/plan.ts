import { MOST_IN_FOCUS, RUNG, type Deck } from "../core/deck.ts";
import { upTo } from "../core/nth.ts";
import { pick, shuffled, type Dice } from "../core/random.ts";
import type { Fact } from "./facts.ts";
import { answersTo, isNearlyFluent, LATER, masteryOf, type Learner } from "./learner.ts";
import { chanceOf } from "./model.ts";

interface Wishes {
  /** The facts that may be asked. */
  readonly facts: readonly Fact[];
  readonly pinned: readonly string[];
  /** The facts of the steps that a path has shown to be known. */
  readonly known?: ReadonlySet<string>;
}

export const FULL_RUN_LENGTH = 30;
/** The share of right answers that a run is planned for. Retries, which are mostly right, lift it a little. */
const AIM = 0.81;

/** The most of each kind that one run is sure to ask. */
const MOST = { owed: 10, pins: 8, reviews: 2, probes: 3, tableProbes: 5 };
const HARD = { misses: 2, among: 4 };
/** The share of right answers from which a player is tried on tables that they have not met. */
const READY_FOR_PROBES = 0.75;
/** A probe that is less likely than this would only dishearten. */
const IN_REACH = 0.4;

/** A fact that one more quick answer would make fluent goes before those that are likelier than this. */
const NEARLY_FLUENT = 0.975;

/** A ladder has its core around the aim, and a flank on each side for a surprise. */
const RUNGS = { core: 30, flank: 10 };

/** Until so many answers are in, a run starts at the bottom of a ladder over everything, and strides. */
const STRANGER = { answers: 20, rungs: 70, stride: 4 * RUNG, tablesLater: 2.5, tablesTried: 20 };

function spread<Item>(items: readonly Item[], count: number): readonly Item[] {
  const wanted = new Set(upTo(count).map((index) => Math.floor(((index + 0.5) * items.length) / count)));
  return items.length <= count ? items : items.filter((_, index) => wanted.has(index));
}

/** Close together at first and ever further apart, so that a beginner has rungs to stand on. */
function widening<Item>(items: readonly Item[], count: number): readonly Item[] {
  const wanted = new Set(
    upTo(count).map((index) => Math.max(index, Math.floor((index / count) ** 2 * items.length))),
  );
  return items.filter((_, index) => wanted.has(index));
}

/** The height on a ladder at which its chances pass the aim. */
export function startOn(chances: readonly number[], aim = AIM): number {
  return RUNG * chances.filter((chance) => chance >= aim).length;
}

type Ranked = readonly (readonly [fact: Fact, chance: number])[];

/** Likeliest first. */
function ranked(
  learner: Learner,
  facts: readonly Fact[],
  time: number,
  roll: Dice,
  known?: ReadonlySet<string>,
): Ranked {
  const most = (fact: Fact): number => (isNearlyFluent(learner, fact, time) ? NEARLY_FLUENT : 1);
  const chance = (fact: Fact): number => Math.min(most(fact), chanceOf(learner.model, fact, time + LATER));
  // Until the tables have been tried, they are taken to come after the hardest sum.
  const [sums = [], tables = []] = ["sums", "tables"].map((wanted) =>
    facts.filter(({ subject }) => subject === wanted),
  );
  const areTried =
    answersTo(learner, tables) >= STRANGER.tablesTried || tables.some(({ id }) => known?.has(id));
  const gate = areTried ? 1 : Math.min(1, ...sums.map(chance));
  return shuffled(roll, facts)
    .map((fact) => [fact, chance(fact) * (fact.subject === "tables" ? gate : 1)] as const)
    .sort((a, b) => b[1] - a[1]);
}

/** Even 1 × 1 means nothing to a child who has not met the sign. */
function inSchoolOrder(facts: Ranked): Ranked {
  const place = ({ hardness, subject }: Fact): number =>
    hardness + (subject === "tables" ? STRANGER.tablesLater : 0);
  return facts.toSorted(([a], [b]) => place(a) - place(b));
}

function idsOf(facts: Ranked): string[] {
  return facts.map(([{ id }]) => id);
}

/** It was missed when it came back, too. */
function isHard({ histories }: Learner, id: string): boolean {
  return (histories[id]?.answers.slice(-HARD.among).filter(({ right }) => !right).length ?? 0) >= HARD.misses;
}

/** The hard facts that have waited longest. The others stay owed, and have their turn as these hold. */
function inFocus(learner: Learner, all: Ranked): Ranked {
  const hard = learner.owed.filter((id) => isHard(learner, id));
  return hard.flatMap((id) => all.filter(([fact]) => fact.id === id)).slice(0, MOST_IN_FOCUS);
}

/** Where a product is hard, one of its two tables may be. The likeliest new fact of each shows which. */
function neighbours({ histories }: Learner, all: Ranked, focus: Ranked): Ranked {
  const [hard, ...others] = focus.filter(([{ subject }]) => subject === "tables");
  if (!hard || others.length > 1) return [];
  const unmet = all.filter(
    ([{ id, kind, parts }]) => kind === "multiply" && !(id in histories) && Math.min(...parts) > 2,
  );
  return hard[0].parts.flatMap((table) => unmet.filter(([{ parts }]) => parts.includes(table)).slice(0, 1));
}

/** A ladder would never reach a table that is unknown, so each is tried on purpose, two in one question. */
function tableProbes({ histories }: Learner, all: Ranked, roll: Dice): Ranked {
  const answers = all.flatMap(([{ id }]) => histories[id]?.answers ?? []);
  if (answers.filter(({ right }) => right).length < READY_FOR_PROBES * answers.length) return [];
  const met = all.filter(([{ id, subject }]) => subject === "tables" && id in histories);
  const tried = new Set(met.flatMap(([{ parts }]) => parts));
  const products = shuffled(
    roll,
    all.filter(([{ kind, parts }]) => kind === "multiply" && Math.min(...parts) > 2),
  );
  const probes: Ranked[number][] = [];
  for (const wanted of [2, 1])
    for (const [fact, chance] of products) {
      if (new Set(fact.parts.filter((part) => !tried.has(part))).size < wanted) continue;
      probes.push([fact, chance]);
      for (const part of fact.parts) tried.add(part);
    }
  return probes.slice(0, MOST.tableProbes);
}

/** What was missed last time, what is pinned, what is fading, and a few at random in case the model is wrong. */
function sureToBeAsked(
  learner: Learner,
  all: Ranked,
  pinned: readonly string[],
  isStranger: boolean,
  time: number,
  roll: Dice,
): Ranked {
  const standings = new Map(all.map(([fact]) => [fact, masteryOf(learner, fact, time)]));
  const open = all.filter(([fact]) => standings.get(fact) !== "fluent");
  const inReach = (open.length > RUNGS.core ? open : all).filter(
    ([, chance], index) => index < RUNGS.core || (isStranger ? index < all.length / 3 : chance >= IN_REACH),
  );
  const focus = inFocus(learner, all);
  const asked = new Set([
    ...all.filter(([{ id }]) => learner.owed.includes(id) && !isHard(learner, id)).slice(0, MOST.owed),
    ...focus,
    ...neighbours(learner, all, focus),
    ...(isStranger ? [] : tableProbes(learner, all, roll)),
    ...shuffled(
      roll,
      all.filter(([{ id }]) => pinned.includes(id)),
    ).slice(0, MOST.pins),
    ...all.filter(([fact]) => standings.get(fact) === "review").slice(-MOST.reviews),
    ...upTo(MOST.probes).map(() => pick(roll, inReach)),
  ]);
  return shuffled(roll, [...asked]);
}

/** If every fact is above the aim, the core is the weakest. The easy flank is a chance to make facts fluent. */
function ladderAround(aim: number, facts: Ranked, isWelcome: (fact: Fact) => boolean): Ranked {
  const { core, flank } = RUNGS;
  const atAim = facts.filter(([, chance]) => chance >= aim).length;
  const from = Math.max(0, Math.min(atAim - core / 2, facts.length - core));
  const easy = facts.slice(0, from);
  const nearly = easy.filter(([fact]) => isWelcome(fact));
  return [
    ...spread(nearly.length >= flank ? nearly : easy, flank),
    ...facts.slice(from, from + core),
    ...spread(facts.slice(from + core), flank),
  ];
}

/** What a run should ask this player now. Its cards are the facts' ids. */
export function planRun(learner: Learner, { facts, pinned, known }: Wishes, time: number, roll: Dice): Deck {
  const isStranger = answersTo(learner, facts) < STRANGER.answers;
  const byChance = ranked(learner, facts, time, roll, known);
  const all = isStranger ? inSchoolOrder(byChance) : byChance;
  const planned = sureToBeAsked(learner, all, pinned, isStranger, time, roll);
  const rest = all.length > 2 * RUNGS.core ? all.filter((one) => !planned.includes(one)) : all;
  const deck = { length: FULL_RUN_LENGTH, planned: idsOf(planned), focus: idsOf(inFocus(learner, all)) };
  if (isStranger) {
    const rungs = idsOf(widening(rest, STRANGER.rungs));
    return {
      ...deck,
      ladder: rungs,
      start: RUNG * rungs.filter((id) => known?.has(id)).length,
      stride: STRANGER.stride,
    };
  }

  // The ladder makes up for what the planned cards will cost.
  const aim =
    (AIM * FULL_RUN_LENGTH - planned.reduce((sum, [, chance]) => sum + chance, 0)) /
    (FULL_RUN_LENGTH - planned.length);
  const ladder = ladderAround(aim, rest, (fact) => isNearlyFluent(learner, fact, time));
  return {
    ...deck,
    ladder: idsOf(ladder),
    start: startOn(
      ladder.map(([, chance]) => chance),
      aim,
    ),
    stride: RUNG,
  };
}

export const SHORT_RUN = { most: 7, shortest: 10, between: 24, kinFrom: 0.6 };

export function shortRunLength(wanted: number): number {
  return Math.max(SHORT_RUN.shortest, 4 * wanted);
}

/** A shorter run in which one question in four is a wanted card. The rest are their families, and likely facts. */
export function planAround(
  learner: Learner,
  wanted: readonly string[],
  facts: readonly Fact[],
  time: number,
  roll: Dice,
): Deck {
  const cards = shuffled(roll, wanted.slice(0, SHORT_RUN.most));
  const families = new Set(facts.filter(({ id }) => cards.includes(id)).map(({ family }) => family));
  const others = ranked(learner, facts, time, roll).filter(([{ id }]) => !cards.includes(id));
  const likely = spread(
    others.filter(([, chance], index) => chance >= AIM || index < SHORT_RUN.between / 2),
    SHORT_RUN.between,
  );
  const kin = others.filter(([{ family }, chance]) => families.has(family) && chance >= SHORT_RUN.kinFrom);
  const ladder = idsOf([...likely.filter((one) => !kin.includes(one)), ...kin]);
  return {
    length: shortRunLength(cards.length),
    ladder: ladder.length > 0 ? ladder : cards,
    start: RUNG * ladder.length,
    stride: RUNG,
    planned: cards.length <= 2 ? [...cards, ...cards] : cards,
  };
}
