import type { Deck } from "../../../core/deck.ts";
import { evidenceOf } from "../../../core/findings.ts";
import { modeNamed, type Game } from "../../../core/game.ts";
import { accept, refuse, type Outcome } from "../../../core/outcome.ts";
import { dice, type Dice } from "../../../core/random.ts";
import type { GameTypes } from "../../../core/rules.ts";
import type { Query, Setup } from "../../../core/setup.ts";
import { verify } from "../../../core/verify.ts";
import type { Fact } from "../../../learning/facts.ts";
import { absorb, type Learner } from "../../../learning/learner.ts";
import { timeOf } from "../../storage/calendar.ts";
import { findRun } from "../../storage/history.ts";
import { learnerBeforePage } from "../reading/waiting.ts";
import { player$ } from "../../storage/profiles.ts";
import { message } from "../../../core/message.ts";

interface PlanningInput {
  readonly learner: Learner;
  readonly pinned: readonly string[];
  readonly time: number;
  readonly roll: Dice;
}

/** Gives each run of a practice setup a deck of its own, planned from all that came before, the last run included. */
export async function adaptive<G extends GameTypes & { readonly settings: { readonly deck?: Deck } }>(
  game: Game<G>,
  setup: Setup<G>,
  plan: (input: PlanningInput) => Deck,
): Promise<Setup<G>> {
  const { id, pins: pinned = [] } = player$.value;
  const knowing = (known: Learner, settings: G["settings"]): Setup<G> => ({
    ...setup,
    settings,
    next(previous, seed) {
      const learner = structuredClone(known);
      const time = timeOf(new Date());
      if (previous) {
        const evidence = modeNamed(game, setup.mode).evidence(previous, game.rules);
        absorb(learner, { ...evidence, time, duration: previous.duration });
      }
      return knowing(learner, {
        ...settings,
        deck: plan({ learner, pinned, time, roll: dice(seed, "plan", 0) }),
      });
    },
  });
  return knowing(await learnerBeforePage(id), setup.settings);
}

/** What a short run is around. */
export interface Wanted<Settings> {
  readonly cards: readonly string[];
  /** Of the run that missed them. */
  readonly settings?: Settings;
}

/** The parts of a link that say what to practise: facts by name, or what a run missed, or what its analysis advises. */
const SUBJECTS = ["facts", "missed", "analysed"];

/** The cards that a link takes from one of the player's own runs. Undefined if it names none. */
export async function wantedFromRun<G extends GameTypes>(
  game: Game<G>,
  query: URLSearchParams,
): Promise<Outcome<Wanted<G["settings"]>> | undefined> {
  const id = query.get("missed") ?? query.get("analysed");
  if (id === null) return undefined;
  const verified = verify([game], (await findRun(id))?.replay);
  if (!verified.ok) return refuse(message("The game that this link practises is not on this device."));
  const { replay } = verified.value;
  if (query.has("missed"))
    return accept({ cards: evidenceOf(game, replay).missed, settings: replay.settings });
  const { turns } = (await import("../../../games/analysis.ts")).analysisOf(replay).advice;
  return accept({ cards: [...new Set(turns.flatMap(({ card }) => card ?? []))], settings: replay.settings });
}

/**
 * The query as the game's options read it: what to practise makes the run a short one. The player's own clock holds
 * unless the link names another, or the run has an assignment's settings as its `base`.
 */
export function optionsIn(query: URLSearchParams, base: unknown): Query {
  const options = [...query].filter(([name]) => !SUBJECTS.includes(name));
  if (base === undefined) options.unshift(["clock", player$.value.untimed ? "off" : "on"]);
  if (SUBJECTS.some((name) => query.has(name))) options.push(["run", "short"]);
  return options;
}

/** A short run that names no cards is around what was missed last time. */
export function wantedOr(
  wanted: readonly string[],
  { owed }: Learner,
  facts: readonly Fact[],
): readonly string[] {
  return wanted.length > 0 ? wanted : owed.filter((id) => facts.some((fact) => fact.id === id));
}
