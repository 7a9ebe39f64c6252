import type { Attempt } from "../core/attempt.ts";
import { FITTED, type Constants } from "./constants.ts";
import type { Item } from "./facts.ts";

/** A weight that is not known exactly. The larger its doubt, the further one answer moves it. */
type Belief = [mean: number, doubt: number];

/** A running mean of log times, as a difference from what the broader ones predict. */
type Pace = [mean: number, count: number];

interface Trace {
  /** When it was last answered: in days, and in answers of any kind. */
  readonly time: number;
  readonly turn: number;
  readonly count: number;
  /** What all its answers are taken to have taught, in log-odds. */
  readonly taught: number;
  /** The separate days on which it was right, since its last miss. */
  readonly days: number;
}

/** Plain data that can be stored. `learn` changes it in place, since a profile can have a million answers. */
export interface Model {
  turns: number;
  readonly beliefs: Record<string, Belief>;
  readonly paces: Record<string, Pace>;
  readonly traces: Record<string, Trace>;
}

export function newModel(): Model {
  return { turns: 0, beliefs: {}, paces: {}, traces: {} };
}

/** A weight's name, what it is multiplied by, and its first doubt. */
type Term = readonly [name: string, times: number, doubt: number];

/** The first terms are about the player, and the last about the item itself. */
const [BROAD, OWN] = [2, -2];

function termsOf(
  { traces }: Model,
  { id, kind, subject, family, parts, hardness }: Item,
  constants: Constants,
): readonly Term[] {
  return [
    [`subject ${subject}`, 1, constants.subjectDoubt],
    [`kind ${kind}`, 1, constants.kindDoubt],
    // Some players learn much more from an answer than others.
    [`uptake ${subject}`, traces[`fact ${id}`]?.taught ?? 0, constants.uptakeDoubt],
    [`slope ${subject}`, -hardness, constants.slopeDoubt],
    ...parts.map((part): Term => [`part ${subject} ${part}`, 1, constants.partDoubt]),
    [`family ${family}`, 1, constants.familyDoubt],
    [`fact ${id}`, 1, constants.factDoubt],
  ];
}

/** So many answers to one fact halve what the next says about any other, and what it is taken to teach. */
const WORN_AFTER = { telling: 4, teaching: 20 };

/**
 * A fact that has been drilled says ever less about the rest. Without this, whatever the model gets wrong about
 * learning would pile up in the shared weights, and practising the sevens would drag 2 × 2 down.
 */
function freshness({ traces }: Model, { id }: Item, wornAfter = WORN_AFTER.telling): number {
  return 1 / (1 + ((traces[`fact ${id}`]?.count ?? 0) / wornAfter) ** 2);
}

function sayOver(weight: string, model: Model, item: Item): number {
  return weight.startsWith("fact ") || weight.startsWith("uptake ") ? 1 : freshness(model, item);
}

/** From 0 when just answered toward 1 when long ago. It passes a half sooner for a fact that is new. */
export function fadedAt(
  { traces }: Model,
  { id }: Item,
  time: number,
  constants: Constants = FITTED,
): number {
  const trace = traces[`fact ${id}`];
  const away = Math.max(0, time - (trace?.time ?? time));
  return away / (away + constants.halfLife * constants.stretch ** Math.min(8, trace?.days ?? 0));
}

function lossAt(model: Model, item: Item, time: number, constants: Constants): number {
  const gained = Math.max(0, model.beliefs[`fact ${item.id}`]?.[0] ?? 0);
  return (
    fadedAt(model, item, time, constants) *
    (constants.rust + constants.fading * gained * freshness(model, item, WORN_AFTER.teaching))
  );
}

function logOdds(model: Model, item: Item, terms: readonly Term[], constants: Constants): Belief {
  let [mean, doubt] = [constants.start - constants.slope * item.hardness, 0];
  for (const [name, times, first] of terms) {
    const belief = model.beliefs[name];
    mean += times * (belief?.[0] ?? 0);
    doubt += times * times * (belief?.[1] ?? first);
  }
  return [mean, doubt];
}

function warmthOf({ traces, turns }: Model, { id }: Item, time: number, constants: Constants): number {
  const trace = traces[`fact ${id}`];
  const isSameSitting = trace && Math.abs(time - trace.time) < 1 / 24;
  return isSameSitting ? constants.warmth * Math.exp((trace.turn - turns) / constants.warmthSpan) : 0;
}

/** Doubt pulls a chance toward a half. */
function squashed(mean: number, doubt: number): number {
  return 1 / (1 + Math.exp(-mean / Math.sqrt(1 + (Math.PI * doubt) / 8)));
}

/** The chance of a right answer. `time` is in days, on the player's own calendar. */
export function chanceOf(model: Model, item: Item, time: number, constants: Constants = FITTED): number {
  const [mean, doubt] = logOdds(model, item, termsOf(model, item, constants), constants);
  return squashed(
    mean + warmthOf(model, item, time, constants) - lossAt(model, item, time, constants),
    doubt,
  );
}

const USUAL = { time: 3000, perHardness: 0.25, shortest: 200, longest: 30_000, step: 0.03 };

/** Each pace's name, and the least and most that one answer moves it. */
function pacesOf({ kind, family, id }: Item): readonly (readonly [string, number, number])[] {
  return [
    [`kind ${kind}`, 0.03, 1],
    [`family ${family}`, 0.15, 0.25],
    [`fact ${id}`, 0.25, 0.3],
  ];
}

function logTime(model: Model, item: Item, depth: number): number {
  const paces = pacesOf(item).slice(0, depth);
  const usual = Math.log(USUAL.time) + USUAL.perHardness * item.hardness;
  return paces.reduce((sum, [name]) => sum + (model.paces[name]?.[0] ?? 0), usual);
}

/** The likely milliseconds to the first key of a right answer. */
export function timeFor(model: Model, item: Item): number {
  return Math.exp(logTime(model, item, Infinity));
}

function follow({ paces }: Model, name: string, off: number, least: number, most: number): void {
  const pace = (paces[name] ??= [0, 0]);
  pace[0] += off * Math.min(most, Math.max(least, 1 / ++pace[1]));
}

/** So many timed answers show how quick a player is in general. */
const TIMES_TO_COMPARE = 3;
/** In log time. Much slower than twice one's usual is a look out of the window, and says no more about the fact. */
const MOST_LEAD = 0.7;

/**
 * Being quicker than one's usual is a sign of knowing a fact well, and the only one once it is nearly always right.
 * It moves the weights that tell facts apart, and never the player's skill: slow and sure is still sure.
 */
function weighTime(
  model: Model,
  item: Item,
  terms: readonly Term[],
  taken: number,
  picked: boolean,
  constants: Constants,
): void {
  const [odds] = logOdds(model, item, terms, constants);
  const [usualTime = 0, count = 0] = model.paces[`usual time ${item.kind}`] ?? [];
  const [usualOdds = 0] = model.paces[`usual odds ${item.kind}`] ?? [];
  if (!picked) {
    follow(model, `usual time ${item.kind}`, taken - usualTime, USUAL.step, 1);
    follow(model, `usual odds ${item.kind}`, odds - usualOdds, USUAL.step, 1);
  }
  if (count < TIMES_TO_COMPARE) return;
  const telling = terms.slice(picked ? OWN : BROAD);
  const [, doubt] = logOdds(model, item, telling, constants);
  const lead = Math.max(-MOST_LEAD, Math.min(MOST_LEAD, usualTime - taken));
  const surprise = lead * constants.quickness - (odds - usualOdds);
  for (const [name, times, first] of telling) {
    const belief = (model.beliefs[name] ??= [0, first]);
    const share = (belief[1] * times) / (doubt + constants.timeDoubt);
    const say = sayOver(name, model, item);
    belief[0] += say * share * surprise;
    belief[1] -= say * share * belief[1] * times;
  }
}

function learnTime(model: Model, item: Item, taken: number, picked: boolean): void {
  for (const [depth, [name, least, most]] of pacesOf(item).entries())
    if (!picked || depth > 0)
      follow(model, name, taken - logTime(model, item, depth === 0 ? 1 : Infinity), least, most);
}

/** One step of Bayesian logistic regression, which is Elo with a step size for each weight. */
function weighAnswer(
  model: Model,
  item: Item,
  terms: readonly Term[],
  { right, picked }: Attempt,
  time: number,
  constants: Constants,
): void {
  const chance = chanceOf(model, item, time, constants);
  const [, doubt] = logOdds(model, item, terms, constants);
  const weight = 1 / (1 + chance * (1 - chance) * doubt);
  for (const [name, times, first] of picked ? terms.slice(OWN) : terms) {
    const belief = (model.beliefs[name] ??= [0, first]);
    const say = weight * sayOver(name, model, item);
    belief[0] += say * belief[1] * times * (Number(right) - chance);
    belief[1] -= say * (belief[1] * times) ** 2 * chance * (1 - chance);
  }
}

const MOST_DOUBT = 2.5;
/** An answer teaches less from these log-odds on, and nothing from those. */
const SATURATION = { from: 4, to: 7 };

function shift({ beliefs }: Model, name: string, by: number, doubt: number): void {
  const belief = beliefs[name];
  if (belief) beliefs[name] = [belief[0] + by, Math.min(MOST_DOUBT, belief[1] + doubt)];
}

/** Weighs what an answer shows, and then adds what it taught. */
export function learn(
  model: Model,
  item: Item,
  attempt: Attempt,
  time: number,
  constants: Constants = FITTED,
): void {
  const { right, picked = false } = attempt;
  const terms = termsOf(model, item, constants);
  const loss = lossAt(model, item, time, constants);
  weighAnswer(model, item, terms, attempt, time, constants);
  shift(model, `fact ${item.id}`, -loss, 0);
  if (right && attempt.time !== undefined) {
    const taken = Math.log(Math.min(USUAL.longest, Math.max(USUAL.shortest, attempt.time)));
    weighTime(model, item, terms, taken, picked, constants);
    learnTime(model, item, taken, picked);
  }

  const [odds] = logOdds(model, item, terms, constants);
  const room = Math.max(0, Math.min(1, (SATURATION.to - odds) / (SATURATION.to - SATURATION.from)));
  const taught =
    room * freshness(model, item, WORN_AFTER.teaching) * (right ? constants.rightGain : constants.wrongGain);
  shift(model, `fact ${item.id}`, taught, constants.factDrift);
  shift(model, `family ${item.family}`, constants.transfer * taught * freshness(model, item), 0);
  if (!picked) shift(model, `subject ${item.subject}`, 0, constants.subjectDrift * freshness(model, item));

  const last = model.traces[`fact ${item.id}`];
  const isNewDay = !last || last.days === 0 || Math.floor(time) > Math.floor(last.time);
  model.traces[`fact ${item.id}`] = {
    time,
    turn: ++model.turns,
    taught: (last?.taught ?? 0) + taught,
    count: (last?.count ?? 0) + 1,
    days: right ? (last?.days ?? 0) + (isNewDay ? 1 : 0) : 0,
  };
}
