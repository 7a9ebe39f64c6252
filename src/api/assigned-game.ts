import { CUSTOM, fingerprint, variantOf } from "../core/board.ts";
import type { Practice } from "../core/deck.ts";
import { message } from "../core/message.ts";
import { accept, quote, refuse, type Outcome } from "../core/outcome.ts";
import { listIn, type ListedQuestion, type QuestionList } from "../core/question-list.ts";
import type { Replay } from "../core/replay.ts";
import { modeIn } from "../core/setup.ts";
import { slowedBy, slownessOf } from "../core/slow.ts";
import { plainText } from "../files/hand-ins/label.ts";
import { readSetupWithList } from "../files/lists/list-address.ts";
import { findGame, gameNamed, modeOf, type ModeName } from "../games/list.ts";
import { factAsked, readFacts, type Fact } from "../learning/facts.ts";
import { FULL_RUN_LENGTH, SHORT_RUN, shortRunLength } from "../learning/plan.ts";
import { factsIn, factsOfKinds, type Scope } from "../learning/scope.ts";

/** What an assignment asks to be played. It is stored as it was on the day, so retuning its mode changes nothing. */
export interface AssignedGame extends ModeName {
  readonly settings: unknown;
  readonly seed: number | undefined;
  /** Those that a short practice run must ask. */
  readonly facts: readonly string[];
}

/** Reads the query of a game's URL. */
export async function readAssignedGame(name: string, options: string): Promise<Outcome<AssignedGame>> {
  const game = findGame(name);
  if (!game) return refuse(message("There is no game called {name}.", { name: quote(name) }));
  const query = new URLSearchParams(options);
  const practice = game.modes[modeIn(query)]?.practice;
  const wanted = query.get("facts");
  if (practice && wanted !== null) {
    query.delete("facts");
    query.set("run", "short");
  }
  const setup = await readSetupWithList(game, query);
  if (!setup.ok) return setup;
  const facts = readFacts(wanted ?? "", factsOfKinds(practice?.factKinds ?? []));
  if (!facts.ok) return facts;
  if (facts.value.length > SHORT_RUN.most)
    return refuse(message("One game can practise up to {most} facts.", { most: SHORT_RUN.most }));
  return accept({ ...setup.value, game: name, facts: facts.value.map(({ id }) => id) });
}

export function variantOfList({ title }: QuestionList): string {
  return plainText(title);
}

/** Its options in short, or its list's title. */
export function variantIn(assigned: AssignedGame): string {
  const list = listIn(assigned.settings);
  return list ? variantOfList(list) : variantOf(gameNamed(assigned.game), assigned);
}

/** The fight with a world's guardian ends when it is won. Mistakes make it longer, so its score says nothing. */
export function isWonOrLost(name: ModeName): boolean {
  return "world" in modeOf(name).options;
}

/** What a run without a mistake scores. Undefined where there is no limit. */
export function highestScoreIn(assigned: ModeName & Partial<AssignedGame>): number | undefined {
  const mode = modeOf(assigned);
  if (!mode.practice) return mode.highestScore(assigned.settings);
  const { short } = assigned.settings as Practice;
  return mode.pointsForAnswer * (short ? shortRunLength(assigned.facts?.length ?? 0) : FULL_RUN_LENGTH);
}

/** A device that still runs an earlier release applies the same options to the preset that it has. */
function hasAssignedSettings(assigned: AssignedGame, { settings }: Replay): boolean {
  const game = gameNamed(assigned.game);
  const isSame = (a: unknown, b: unknown): boolean => {
    const ignored = [...game.unranked, "slowed"];
    return fingerprint(a, ignored) === fingerprint(b, ignored);
  };
  if (isSame(settings, assigned.settings)) return true;
  const optionsOf = (one: unknown): string =>
    variantOf(game, { mode: assigned.mode, settings: slowedBy(one, 1) });
  const options = optionsOf(settings);
  return (
    options !== CUSTOM &&
    options === optionsOf(assigned.settings) &&
    isSame(listIn(settings), listIn(assigned.settings))
  );
}

const FEWEST_RUNGS = 5;

function areTrueFacts(questions: readonly ListedQuestion[], among: readonly Fact[]): boolean {
  return questions.every(({ text, answer }) => {
    const fact = factAsked(text);
    return fact !== undefined && String(fact.answer) === answer && among.includes(fact);
  });
}

/** A practice run plans its own deck, so all that can be asked is a full one, of true facts, from those that were set. */
function hasFairDeck(assigned: AssignedGame, { deck, short }: Practice): boolean {
  const { practice } = modeOf(assigned);
  if (!practice) return deck === undefined;
  if (!deck) return false;
  const shortest = short ? SHORT_RUN.shortest : FULL_RUN_LENGTH;
  if (deck.length < shortest || new Set(deck.ladder).size < FEWEST_RUNGS) return false;

  if (deck.focus?.some((card) => !deck.planned.includes(card))) return false;

  const facts = factsOfKinds(practice.factKinds);
  const ladder = deck.ladder.flatMap((card) => practice.questionsOn(card));
  const planned = deck.planned.flatMap((card) => practice.questionsOn(card));
  return (
    areTrueFacts(ladder, factsIn(assigned.settings as Scope, facts)) &&
    areTrueFacts(planned, facts) &&
    assigned.facts.every((fact) => planned.some(({ text }) => text === fact))
  );
}

/** These are stored with hand-ins, so they never change. They are codes, and are not shown. */
export type Departure =
  "another game or mode" | "another seed" | "more time" | "other settings" | "other questions";

/** How a run departs from what was assigned, if it does. A pupil may use less than their extra time. */
export function departureFrom(
  assigned: AssignedGame,
  replay: Replay,
  extraTime: number,
): Departure | undefined {
  if (replay.game !== assigned.game || replay.mode !== assigned.mode) return "another game or mode";
  if (assigned.seed !== undefined && replay.seed !== assigned.seed) return "another seed";
  if (slownessOf(replay.settings) > Math.max(extraTime, slownessOf(assigned.settings))) return "more time";
  if (!hasAssignedSettings(assigned, replay)) return "other settings";
  return hasFairDeck(assigned, replay.settings as Practice) ? undefined : "other questions";
}
