import { fingerprint } from "../core/board.ts";
import type { Practice } from "../core/deck.ts";
import { readSetup } from "../core/game.ts";
import { accept, quote, refuse, type Outcome } from "../core/outcome.ts";
import type { Replay } from "../core/replay.ts";
import { slownessOf } from "../core/slow.ts";
import { readListCode } from "../files/lists/list-code.ts";
import { gameNamed, GAMES } from "../games/list.ts";
import { FACTS, NIBBLES, readFacts } from "../learning/facts.ts";
import { AROUND, LENGTH } from "../learning/plan.ts";

/** What an assignment asks to be played, as its options resolve. */
export interface Task {
  readonly game: string;
  readonly mode: string;
  readonly settings: unknown;
  readonly seed: number | undefined;
  /** Those that a short practice run must ask. */
  readonly facts: readonly string[];
}

/** Reads the query of a game's URL. */
export async function readTask(name: string, options: string): Promise<Outcome<Task>> {
  const game = GAMES.find(({ rules }) => rules.game === name);
  if (!game) return refuse(`There is no game called ${quote(name)}.`);
  const query = new URLSearchParams(options);
  const mode = query.get("mode");
  const [code, wanted] = [query.get("list"), query.get("facts")];
  const takesList = game.written?.[mode ?? ""] && !query.has("tables");
  if (takesList) query.delete("list");
  if (mode === "practice" && wanted !== null) {
    query.delete("facts");
    query.set("run", "short");
  }
  const setup = readSetup(game, query);
  if (!setup.ok) return setup;

  const isHex = name === "flippy-bit";
  const facts = readFacts(
    wanted ?? "",
    FACTS.filter((fact) => NIBBLES.includes(fact) === isHex),
  );
  if (!facts.ok) return facts;
  if (facts.value.length > AROUND.most) return refuse(`One run can practise up to ${AROUND.most} facts.`);
  const list = code === null ? undefined : await readListCode(code);
  if (list && !list.ok) return list;
  const settings = list ? { ...(setup.value.settings as object), list: list.value } : setup.value.settings;
  return accept({ ...setup.value, game: name, settings, facts: facts.value.map(({ id }) => id) });
}

/** A practice run plans its own deck, so all that can be asked is that it is of full length and has the facts. */
function isFairDeck({ deck, short }: Practice, facts: readonly string[]): boolean {
  const isAsked = (fact: string): boolean =>
    deck?.planned.some((card) => (fact.length === 1 ? card.includes(fact) : card.startsWith(`${fact}=`))) ??
    false;
  return !deck || (deck.length >= (short ? AROUND.shortest : LENGTH) && facts.every(isAsked));
}

/** How a run departs from a task, if it does. A pupil may use less than their extra time. */
export function departureFrom(task: Task, replay: Replay, extraTime: number): string | undefined {
  if (replay.game !== task.game || replay.mode !== task.mode) return "another game or mode";
  if (task.seed !== undefined && replay.seed !== task.seed) return "another seed";
  if (slownessOf(replay.settings) > Math.max(extraTime, slownessOf(task.settings))) return "more time";
  const free = [...gameNamed(task.game).unranked, "slowed"];
  if (fingerprint(replay.settings, free) !== fingerprint(task.settings, free)) return "other settings";
  return isFairDeck(replay.settings as Practice, task.facts) ? undefined : "other questions";
}
