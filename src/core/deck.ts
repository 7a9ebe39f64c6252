import * as v from "valibot";
import { oneOf } from "./message.ts";
import { nth } from "./nth.ts";
import type { Option } from "./option.ts";
import { listOf, whole } from "./schema.ts";

/** What a practice run may ask. It is stored in the settings, so the run verifies without the player's profile. */
export interface Deck {
  readonly length: number;
  /** Easiest first. */
  readonly ladder: readonly string[];
  /** Where on the ladder to begin, and how far the first right answer climbs, in hundredths of a rung. */
  readonly start: number;
  readonly stride: number;
  /** Asked whatever happens, spread evenly over the run: reviews, pinned facts and probes. */
  readonly planned: readonly string[];
  /**
   * The hard ones among those, which come early and then again at growing gaps. In a deck that has this list, even an
   * empty one, no missed card is given up.
   */
  readonly focus?: readonly string[];
}

/** How far a run has got through its deck. */
export interface Climb {
  readonly height: number;
  readonly stride: number;
  /** The last is the one in focus. */
  readonly asked: readonly string[];
  readonly planned: readonly string[];
  /** With `focus`, a card is there once for each miss. */
  readonly missed: readonly string[];
  /** Missed cards, each with the turn from which it is due again. */
  readonly retries: readonly (readonly [card: string, turn: number])[];
}

export const RUNG = 100;
export const MOST_IN_FOCUS = 3;
const SHORTEST_STRIDE = 100;
/** A miss goes down as far as this many right answers go up, so the climb settles at four right in five. */
const RIGHTS_FOR_A_MISS = 4;
/** Too late to copy, and soon enough to remember. */
const RETRY_AFTER = 3;
/** A card that was asked counts as this many rungs further away, and one of the last few as out of reach. */
const STALE = { asked: 25, recent: 3 };

/** A rung above the climb counts as this many below it: an easy card again is better than one out of reach. */
const UPHILL = 4;

/** A card in focus first comes on these turns, and after a right answer once more, so much later. */
const FOCUS = { first: 1, apart: 4, later: 11 };
/** A card that is missed again waits this much longer each time, and only comes while so few answers were wrong. */
const AGAIN = { longer: 2, mostWrong: 0.26 };

export function deckSchema(card: v.GenericSchema<string>): v.GenericSchema<Deck> {
  return v.strictObject({
    length: whole(1, 60),
    ladder: listOf(card, 1, 100),
    start: whole(0, 100 * RUNG),
    stride: whole(SHORTEST_STRIDE, 20 * RUNG),
    planned: listOf(card, 0, 60),
    focus: v.optional(listOf(card, 0, MOST_IN_FOCUS)),
  });
}

function nearest({ ladder }: Deck, { height, asked }: Climb): string {
  const distances = ladder.map((card, rung) => {
    const since = asked.length - 1 - asked.lastIndexOf(card);
    const times = asked.filter((other) => other === card).length;
    const recency = times > 0 ? Math.max(0, STALE.recent - since) * 1000 : 0;
    const above = rung * RUNG - height;
    return Math.max(-above, UPHILL * above) + (times * STALE.asked + recency) * RUNG;
  });
  return nth(ladder, distances.indexOf(Math.min(...distances)));
}

function spread({ planned, focus = [] }: Deck): readonly string[] {
  return planned.filter((card) => !focus.includes(card));
}

function missesOf({ missed }: Climb, card: string): number {
  return missed.filter((other) => other === card).length;
}

function withNextCard(deck: Deck, climb: Climb): Climb {
  const { asked, planned, retries, missed } = climb;
  const turn = asked.length;
  const last = asked.at(-1);
  const ask = (card: string): Climb => ({
    ...climb,
    asked: [...asked, card],
    retries: retries.filter(([other]) => other !== card),
    planned: planned[0] === card ? planned.slice(1) : planned,
  });
  const isGoingWell = missed.length <= AGAIN.mostWrong * (turn + 1);
  const [retry] =
    retries.find(([card, due]) => due <= turn && (isGoingWell || missesOf(climb, card) < 2)) ?? [];
  const { length } = spread(deck);
  const isPlannedDue =
    (length - planned.length + 0.5) * deck.length <= (turn + 0.5) * length && planned[0] !== last;
  return ask(retry ?? (isPlannedDue ? planned[0] : undefined) ?? nearest(deck, climb));
}

export function startClimb(deck: Deck): Climb {
  return withNextCard(deck, {
    height: deck.start,
    stride: deck.stride,
    asked: [],
    planned: spread(deck),
    missed: [],
    retries: (deck.focus ?? []).map((card, at) => [card, FOCUS.first + at * FOCUS.apart]),
  });
}

export function cardInFocus({ asked }: Climb): string {
  return nth(asked, asked.length - 1);
}

/** The card that is being asked was missed again, so it comes with help until it has been right once. */
export function needsHelp({ focus }: Deck, climb: Climb): boolean {
  const card = cardInFocus(climb);
  const misses = missesOf(climb, card);
  const isUnsolved = climb.asked.filter((other) => other === card).length === misses + 1;
  return focus !== undefined && isUnsolved && misses + Number(focus.includes(card)) > 1;
}

/** After how many others the card that was just answered comes again, if it does. */
function gapAfter({ focus }: Deck, climb: Climb, isRight: boolean): number | undefined {
  const card = cardInFocus(climb);
  const misses = missesOf(climb, card);
  if (!isRight) return focus || misses === 0 ? RETRY_AFTER + AGAIN.longer * misses : undefined;
  const isHard = focus?.includes(card) === true || misses > 1;
  const rights = climb.asked.filter((other) => other === card).length - misses;
  return isHard && rights === 1 ? FOCUS.later : undefined;
}

/** The climb after an answer, with its next card in focus, unless the run is over. Each miss halves the stride. */
export function climbed(deck: Deck, climb: Climb, isRight: boolean): Climb | undefined {
  const turn = climb.asked.length;
  const stride = isRight ? climb.stride : Math.max(SHORTEST_STRIDE, Math.floor(climb.stride / 2));
  const wanted = climb.height + (isRight ? stride : -RIGHTS_FOR_A_MISS * stride);
  const height = Math.max(0, Math.min((deck.ladder.length - 1) * RUNG, wanted));
  const card = cardInFocus(climb);
  const gap = gapAfter(deck, climb, isRight);
  const missed = !isRight && gap !== undefined ? [...climb.missed, card] : climb.missed;
  const retries = gap === undefined ? climb.retries : [...climb.retries, [card, turn + gap] as const];
  // A miss near the end still comes back, so the run may go on a little.
  const isOwed = ([other]: readonly [string, number]): boolean =>
    !deck.focus || (missed.includes(other) && climb.asked.indexOf(other) === climb.asked.lastIndexOf(other));
  const isOver =
    turn >= deck.length + (retries.some(isOwed) || climb.planned.length > 0 ? RETRY_AFTER + 1 : 0);
  return isOver ? undefined : withNextCard(deck, { ...climb, height, stride, missed, retries });
}

/** What every game's practice can be told. */
export interface Practice {
  readonly deck?: Deck;
  readonly untimed?: true;
  /** A run around chosen cards, which is ranked apart from full ones. */
  readonly short?: true;
}

function flag<Settings extends Practice>(
  name: "untimed" | "short",
  unset: string,
  set: string,
): Option<Settings> {
  return {
    expects: oneOf([unset, set]),
    choices: [unset, set],
    apply(settings, text) {
      if (text === set) return { ...settings, [name]: true };
      return text === unset ? settings : undefined;
    },
    show: (settings) => (settings[name] ? set : unset),
  };
}

export function practiceOptions<Settings extends Practice>(): Record<string, Option<Settings>> {
  return { clock: flag("untimed", "on", "off"), run: flag("short", "full", "short") };
}
