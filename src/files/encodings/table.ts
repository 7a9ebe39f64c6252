import Papa from "papaparse";
import { message, type Message } from "../../core/message.ts";
import { refuse, type Refusal } from "../../core/outcome.ts";
import { tidy } from "./text.ts";

export const TABLE_LIMITS = { bytes: 2_000_000, rows: 2000, columns: 50 } as const;

export const TAB = "\t";

/** Longer than anything that a reader takes, and short enough that no pattern is slow on it. */
export const LONGEST_CELL = 1100;
/** Before its markup is taken out. */
const LONGEST_RAW_CELL = 20_000;

export function cellOf(text: string, clean: (raw: string) => string = String): string {
  return tidy(text.length > LONGEST_RAW_CELL ? text : clean(text)).slice(0, LONGEST_CELL);
}

export interface Row {
  /** Counted from 1, as an editor or a spreadsheet shows it. */
  readonly number: number;
  readonly cells: readonly string[];
  /** Where a spreadsheet shows a number rounded or with a unit, the cells as it holds them. */
  readonly unformatted?: readonly string[];
  /** What the file's format already says of the row. Mending the row takes it away. */
  readonly remark?: Remark | undefined;
}

export interface Remark {
  /** A row with a warning is read, and pointed out. */
  readonly kind: "problem" | "warning" | "skipped";
  readonly why: Message;
}

export function isFilled({ cells, remark }: Row): boolean {
  return remark !== undefined || cells.some(Boolean);
}

export function tooManyRows(): Refusal {
  return refuse(
    message("This file has more than the limit of {limit} rows.", { limit: TABLE_LIMITS.rows }),
    "too-large",
  );
}

export function linesOf(text: string, most: number = TABLE_LIMITS.rows): readonly string[] {
  return text.trimEnd().split(/\r*\n|[\r\u2028\u2029]/, most + 1);
}

/** Any quoted cell may go on for this many lines. Past that its quote may be a stray one, and must not eat the file. */
const TALLEST_CELL = 8;
/** Templates have rows of instructions, in which every cell has several lines. */
const TALLEST_ROW = 60;

/** A tall cell that stands alone, or whose lines are cut as its own row is, is rows between two stray quotes. */
function hasEatenRows(cells: readonly string[], delimiter: string): boolean {
  return cells.some((cell) => {
    const lines = cell.split("\n");
    const rowLike = lines.filter((line) => line.split(delimiter).length >= cells.length);
    return lines.length > TALLEST_CELL && 2 * rowLike.length >= lines.length;
  });
}

function quotedRecord(
  lines: readonly string[],
  at: number,
  delimiter: string,
): readonly [string[], number] | undefined {
  for (let height = 1; height <= TALLEST_ROW && at + height <= lines.length; height++) {
    if (!lines[at + height - 1]?.includes('"')) continue;
    const { data, errors } = Papa.parse<string[]>(lines.slice(at, at + height).join("\n"), {
      delimiter,
      newline: "\n",
    });
    if (errors.length === 0 && data[0])
      return hasEatenRows(data[0], delimiter) ? undefined : [data[0], height];
    if (errors.some(({ code }) => code !== "MissingQuotes")) break;
  }
  return undefined;
}

export const TAB_BETWEEN_WORDS = /[^\s,;|]\t+[^\s,;|]/;

/** A tab between words cuts its line whatever the delimiter, unless semicolons or bars cut it already. */
function isCutByTab(line: string, delimiter: string): boolean {
  return TAB_BETWEEN_WORDS.test(line) && !(/[;|]/.test(delimiter) && line.includes(delimiter));
}

export function rowsOf(lines: readonly string[], delimiter: string, clean?: (raw: string) => string): Row[] {
  const rows: Row[] = [];
  // Under a first line of headings, a line with as many cells has its tabs inside them.
  const width = /[\t\d]/.test(lines[0] ?? "") ? 1 : (lines[0] ?? "").split(delimiter).length;
  const fitsHeadings = (line: string): boolean =>
    width > 1 && line.split(delimiter, width + 1).length === width;
  for (let at = 0; at < lines.length;) {
    const line = lines[at] ?? "";
    const quoted = line.includes('"') ? quotedRecord(lines, at, delimiter) : undefined;
    const [cells, height] = quoted ?? [
      line.split(isCutByTab(line, delimiter) && !fitsHeadings(line) ? TAB : delimiter, TABLE_LIMITS.columns),
      1,
    ];
    rows.push({
      number: at + 1,
      cells: cells.slice(0, TABLE_LIMITS.columns).map((cell) => cellOf(cell, clean)),
    });
    at += height;
  }
  return rows;
}
