import { RUNG, type Deck } from "../core/deck.ts";
import { pick, shuffled, type Dice } from "../core/random.ts";
import { NIBBLES } from "./facts.ts";
import type { Learner } from "./learner.ts";
import { chanceOf, timeFor } from "./model.ts";
import { planAround, planRun, startOn } from "./plan.ts";

interface Wishes {
  /** For a short run, the nibbles or whole bytes to build it around. */
  readonly wanted: readonly string[] | undefined;
  readonly pinned: readonly string[];
}

/** A byte that takes a second longer counts as this much less likely, so the ladder goes on past "always right". */
const A_SECOND = 0.01;

const MOST_UNMET = 5;

/** Plans by nibble, then asks in bytes: first each nibble beside a zero, and higher up beside each other. */
export function planBytes(learner: Learner, { wanted, pinned }: Wishes, time: number, roll: Dice): Deck {
  const deck = wanted
    ? planAround(learner, wanted, NIBBLES, time, roll)
    : planRun(learner, { facts: NIBBLES, pinned }, time, roll);
  const eases = new Map(
    NIBBLES.map((fact) => [
      fact.id,
      chanceOf(learner.model, fact, time) - (A_SECOND * timeFor(learner.model, fact)) / 1000,
    ]),
  );
  const ease = (byte: string): number =>
    Array.from(byte).reduce((all, digit) => all * (digit === "0" ? 1 : (eases.get(digit) ?? 0)), 1);
  const digits = NIBBLES.map(({ id }) => id)
    .slice(1)
    .sort((a, b) => ease(b) - ease(a));

  function beside(digit: string, others: readonly string[]): string {
    const other = pick(roll, digit === "0" ? digits.slice(0, 4) : others);
    return roll(0, 1) ? digit + other : other + digit;
  }

  // There are so few digits that none need stay unmet for long.
  const unmet = wanted
    ? []
    : digits.filter((digit) => !(digit in learner.histories) && !deck.planned.includes(digit));
  const planned = shuffled(roll, [...deck.planned, ...unmet.slice(-MOST_UNMET)]);
  const pairs = digits.flatMap((digit, index) => [0, 1].map(() => beside(digit, digits.slice(0, index + 1))));
  const ladder = [...new Set([...digits.map((digit) => beside(digit, ["0"])), ...pairs])].sort(
    (a, b) => ease(b) - ease(a),
  );
  const bytes = planned.map((card) =>
    card.length === 2 ? card : beside(card, ["0", ...digits.slice(0, 3)]),
  );
  return {
    ...deck,
    ladder,
    start: deck.stride > RUNG ? 0 : startOn(ladder.map(ease)),
    planned: bytes,
    focus: bytes.filter((_, at) => deck.focus?.includes(planned[at] ?? "")),
  };
}
