// What a teacher says about a file, where the reader has asked or has worked it out wrongly.
import * as v from "valibot";
import { whole } from "../../core/schema.ts";
import { cellOf, type Row } from "../encodings/table.ts";

export const SEPARATORS = {
  tab: "\t",
  comma: ",",
  semicolon: ";",
  bar: "|",
  spaces: "  ",
  none: "",
} as const;
export type Separator = keyof typeof SEPARATORS;

/** How the answer's column names the right choice. `position` counts from 1, and `index` from 0. */
export const ANSWER_KEY_STYLES = ["value", "letter", "position", "index"] as const;
export type AnswerKeyStyle = (typeof ANSWER_KEY_STYLES)[number];

export const NAME_ORDERS = ["given-first", "family-first"] as const;
export type NameOrder = (typeof NAME_ORDERS)[number];

const forTable = {
  /** The row of the headings, or 0 for none. */
  header: v.optional(whole(0, 1_000_000)),
  /** What each column holds, from the left. */
  columns: v.optional(v.pipe(v.array(v.string()), v.readonly())),
  correct: v.optional(v.picklist(ANSWER_KEY_STYLES)),
  order: v.optional(v.picklist(NAME_ORDERS)),
};

const tableSchema = v.object({
  ...forTable,
  /** Rows that were typed again, by their numbers. */
  mends: v.optional(v.record(v.string(), v.pipe(v.array(v.string()), v.readonly()))),
});

export const instructionsSchema = v.object({
  ...forTable,
  encoding: v.optional(v.string()),
  separator: v.optional(v.picklist(Object.keys(SEPARATORS) as Separator[])),
  /** For one table alone, by its sheet's name. A text file's is "". */
  tables: v.optional(v.record(v.string(), tableSchema)),
  /** The sheet of a workbook from which pupils are read. */
  sheet: v.optional(v.string()),
  /** The text of OneRoster's roles.csv, or "" if every user is a pupil. */
  roles: v.optional(v.string()),
});

export type TableInstructions = v.InferOutput<typeof tableSchema>;
export type Instructions = v.InferOutput<typeof instructionsSchema>;

export function instructionsFor(
  sheet: string,
  { tables = {}, header, columns, correct, order }: Instructions,
): TableInstructions {
  return { header, columns, correct, order, ...(Object.hasOwn(tables, sheet) && tables[sheet]) };
}

export function mended(rows: readonly Row[], { mends = {} }: TableInstructions): readonly Row[] {
  return rows.map((row) => {
    const cells = mends[row.number];
    return cells ? { number: row.number, cells: cells.map((cell) => cellOf(cell)) } : row;
  });
}

export function saysAnything(instructions: Readonly<Record<string, unknown>>): boolean {
  return Object.values(instructions).some((value) => value !== undefined);
}
