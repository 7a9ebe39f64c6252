import { FACTS, type Fact, type Kind } from "./facts.ts";
import { standingOf, type Learner } from "./learner.ts";
import { chanceOf } from "./model.ts";

export type Suggestion =
  /** Nothing is known of the player yet. */
  | { readonly kind: "begin" }
  | { readonly kind: "missed" | "review"; readonly facts: readonly Fact[] }
  | { readonly kind: "table"; readonly table: number }
  | { readonly kind: "kind"; readonly of: Kind }
  /** All that they have met is fluent. */
  | { readonly kind: "onward" };

const WORTH_A_RUN = 4;
/** A kind that has been met less often has only been probed. */
const MET = 8;

function ofOneGame(facts: readonly Fact[]): readonly Fact[] {
  const nibbles = facts.filter(({ kind }) => kind === "nibble");
  return nibbles.length * 2 > facts.length ? nibbles : facts.filter(({ kind }) => kind !== "nibble");
}

/** One next step: what is fading, else what was missed, else the easiest kind that is not yet fluent. */
export function suggest(learner: Learner, time: number): Suggestion {
  const met = FACTS.filter(({ id }) => id in learner.histories);
  if (met.length === 0) return { kind: "begin" };
  const review = ofOneGame(met.filter((fact) => standingOf(learner, fact, time) === "review"));
  if (review.length >= WORTH_A_RUN) return { kind: "review", facts: review };
  const missed = ofOneGame(met.filter(({ id }) => learner.owed.includes(id)));
  if (missed.length >= WORTH_A_RUN) return { kind: "missed", facts: missed };

  const open = FACTS.filter((fact) => standingOf(learner, fact, time) !== "fluent");
  const doubt = (facts: readonly Fact[]): number =>
    facts.reduce((sum, fact) => sum + 1 - chanceOf(learner.model, fact, time), 0);
  const begun = [...new Set(open.map(({ kind }) => kind))].filter(
    (kind) => met.filter((fact) => fact.kind === kind).length >= MET,
  );
  const of = (kind: Kind): readonly Fact[] => open.filter((fact) => fact.kind === kind);
  const kind =
    begun.find((one) => doubt(of(one)) >= 1) ??
    begun[0] ??
    (met.length < MET * 2 ? open[0]?.kind : undefined);
  if (!kind) return { kind: "onward" };
  if (kind !== "multiply") return { kind: "kind", of: kind };

  // The easiest table that still holds a few wrong answers, or else the worst.
  const tables = Array.from({ length: 12 }, (_, index) => index + 1)
    .map((table) => ({ table, doubt: doubt(of(kind).filter(({ parts }) => parts.includes(table))) }))
    .sort((a, b) => a.doubt - b.doubt);
  return { kind: "table", table: (tables.find((one) => one.doubt >= 3) ?? tables.at(-1))?.table ?? 2 };
}
