// An explanation is data. A view puts each reason into words, and draws the picture.
import type { BitReason } from "./bit-reasons.ts";
import type { Reason } from "./reasons.ts";

export interface Line {
  readonly reason: Reason | BitReason;
  /** A true statement in the question's own numbers: `8 + 2 = 10`, `7 > 4`, `47 ≈ 50`, or the count `4 → 5, 6, 7`. */
  readonly maths?: string;
}

export interface BitRow {
  readonly role: "carries" | "given" | "mask" | "address" | "result";
  /** A sign, or the row's value as the question writes it. */
  readonly label: string;
  /** A character for each column: 0, 1 or a space. */
  readonly bits: string;
}

/** Bits in columns, as on paper. */
export interface Columns {
  readonly kind: "columns";
  /** How many columns stand together. */
  readonly groups: readonly number[];
  readonly places?: readonly string[];
  readonly rows: readonly BitRow[];
  /** A line is drawn after so many columns: where a byte begins, or a mask ends. */
  readonly cut?: number;
}

export type Picture =
  | Columns
  /** Counters in ten frames. A negative `more` is crossed out. */
  | { readonly kind: "frames"; readonly first: number; readonly more: number }
  /** Two rows of counters, matched one to one. */
  | { readonly kind: "matched"; readonly counts: readonly number[] }
  /** Rods of ten and single cubes, for each number. */
  | { readonly kind: "blocks"; readonly numbers: readonly number[] }
  /** `first` rows, and then `more` of another colour or crossed out. */
  | { readonly kind: "array"; readonly columns: number; readonly first: number; readonly more: number }
  /** A rectangle that is cut into smaller products. */
  | { readonly kind: "grid"; readonly height: number; readonly widths: readonly number[] }
  /** Jumps along a number line. On a clock's line, the stops are minutes since midnight. */
  | { readonly kind: "line"; readonly stops: readonly number[]; readonly unit?: "clock" | "£" }
  /** Where a number lies between two round ones. */
  | { readonly kind: "between"; readonly low: number; readonly at: number; readonly high: number }
  /** A whole and its parts, of which the first are shaded. */
  | {
      readonly kind: "bar";
      readonly whole: number;
      readonly parts: readonly number[];
      readonly shaded: number;
    }
  /** One under the other, all as long as each other. */
  | { readonly kind: "strips"; readonly fractions: readonly (readonly [top: number, bottom: number])[] }
  /** The same digits, before and after they move. */
  | { readonly kind: "places"; readonly before: number; readonly after: number }
  /** `unknowns` boxes and `extra` weigh as much as `total`. */
  | {
      readonly kind: "balance";
      readonly letter: string;
      readonly unknowns: number;
      readonly extra: number;
      readonly total: number;
    };

/** How to get there, short of saying the answer. Only a list's sums can be too large to draw. */
export interface WayToAnswer {
  readonly lines: readonly Line[];
  readonly picture?: Picture | undefined;
}

/** Its last line gives the answer. One about a sum has two to four. */
export interface Explanation extends WayToAnswer {
  readonly answer: string;
}

export const MOST_LINES = 4;

/** Ends a way by saying its result, where there is room and it has not just been said. */
export function concluded({ lines, picture }: WayToAnswer, maths: string, answer: string): Explanation {
  const isSaid = lines.length >= MOST_LINES || lines.at(-1)?.maths === maths;
  return { lines: isSaid ? lines : [...lines, { reason: "so", maths }], picture, answer };
}
