import { upTo } from "../core/nth.ts";
import { FACTS, type Fact, type Kind } from "./facts.ts";
import { answersTo, masteryOf, type Learner, type Mastery } from "./learner.ts";
import { chanceOf } from "./model.ts";

export type Suggestion =
  /** Nothing is known of the player yet. */
  | { readonly kind: "begin" }
  | { readonly kind: "tricky" | "review"; readonly facts: readonly Fact[] }
  | { readonly kind: "table"; readonly table: number }
  /** Nothing stands out, so more of what they play most. */
  | { readonly kind: "more"; readonly factKind: Kind };

const WORTH_A_RUN = 3;
/** A player who has got fewer products right has not begun the tables, and was only probed. */
const BEGUN = 8;

function isHex({ kind }: Fact): boolean {
  return kind === "nibble";
}

function ofOneGame(facts: readonly Fact[]): readonly Fact[] {
  const isMostlyHex = facts.filter(isHex).length * 2 > facts.length;
  return facts.filter((fact) => isHex(fact) === isMostlyHex);
}

/** One next step: what is fading, else a table that holds many of the tricky facts, else those facts. */
export function suggest(learner: Learner, time: number): Suggestion {
  const met = FACTS.filter(({ id }) => id in learner.histories);
  if (met.length === 0) return { kind: "begin" };
  const those = (mastery: Mastery): readonly Fact[] =>
    met.filter((fact) => masteryOf(learner, fact, time) === mastery);
  const review = ofOneGame(those("review"));
  if (review.length >= WORTH_A_RUN) return { kind: "review", facts: review };

  const hasBegunTables =
    met.filter(
      ({ id, subject }) => subject === "tables" && learner.histories[id]?.answers.some(({ right }) => right),
    ).length >= BEGUN;
  const tricky = ofOneGame(those("tricky").filter(({ subject }) => subject !== "tables" || hasBegunTables));
  const [worst] = upTo(12)
    .map((index) => ({
      table: index + 1,
      count: tricky.filter(({ subject, parts }) => subject === "tables" && parts.includes(index + 1)).length,
    }))
    .sort((a, b) => b.count - a.count);
  if (worst && worst.count >= Math.max(WORTH_A_RUN, tricky.length / 3))
    return { kind: "table", table: worst.table };

  const chance = (fact: Fact): number => chanceOf(learner.model, fact, time);
  if (tricky.length >= WORTH_A_RUN || tricky.some(isHex))
    return { kind: "tricky", facts: tricky.toSorted((a, b) => chance(b) - chance(a)) };
  const isMostlyHex = 2 * answersTo(learner, met.filter(isHex)) > answersTo(learner, met);
  return { kind: "more", factKind: isMostlyHex ? "nibble" : "add" };
}
