import { FACTS, type Fact } from "./facts.ts";

export const ARITHMETIC = FACTS.filter(({ kind }) => kind !== "nibble");

/** What a practice run has been narrowed to. */
export interface Scope {
  readonly operations?: readonly string[];
  readonly tables?: readonly number[];
}

/** Choosing tables leaves out the sums, unless they were chosen too. */
export function factsIn({ operations, tables }: Scope): readonly Fact[] {
  const isInTables = ({ kind, parts: [first = 0, second = 0] }: Fact): boolean =>
    !tables || tables.includes(first) || (kind === "multiply" && tables.includes(second));
  return ARITHMETIC.filter((fact) => {
    const isChosen = operations?.includes(fact.kind);
    return fact.subject === "tables" ? (isChosen ?? true) && isInTables(fact) : (isChosen ?? !tables);
  });
}
