// A comma may part two cells, mark decimals or thousands, or be a question's own.
import { isInWords } from "../../arithmetic/numbers/notation.ts";
import { isNumber } from "../../arithmetic/reading/numbers.ts";
import { readQuestion } from "../../arithmetic/reading/question.ts";
import { message } from "../../core/message.ts";
import type { Row } from "../encodings/table.ts";
import { isMostly, SAMPLE } from "../tables/columns.ts";
import { undecorated } from "./cells/cells.ts";
import { isHeader } from "./layout/headings.ts";
import type { ListTable } from "./list-table.ts";

const UNCLEAR = message(
  "Its comma could be a decimal mark, or stand between two cells. End the line with = if it is a decimal.",
);
const SURPLUS = message(
  "A comma in it could stand between two cells, or be the question’s own. Put the question in quotes, or mend its cells.",
);

/** `1,000` is neither. */
const BETWEEN_DIGITS = /\d,(?!000\b)\d/;
const THOUSANDS = /(?<=(?<![\d.])[1-9]\d{0,2}(?:,\d{3})*),(?=\d{3}(?!\d))/g;
const LONGEST_JUDGED = 400;

function isSum(cell: string): boolean {
  const read = readQuestion(cell, "", { usual: "." });
  return read.ok && read.value.key !== "trusted";
}

/** `6 x 7,43` may have a wrong answer, `6 x 7,6 x 8` be two sums, and `2,6 x 7` be the second question. */
function readsAsCells(line: string, isNumbered: boolean): boolean {
  const [first = "", ...others] = undecorated(line.trim())
    .split(",")
    .slice(isNumbered ? 1 : 0);
  const isPlain = line.length <= LONGEST_JUDGED && !/=|\b0,/.test(line);
  return (
    isPlain && isSum(first) && others.every((cell) => cell.trim() === "" || isNumber(cell) || isSum(cell))
  );
}

/** For lines that were read whole: unless one shows that commas are decimal marks here, none is taken for one. */
export function withUnclearCommas(table: ListTable, lines: readonly string[]): ListTable {
  const lineOf = (row: number): string => lines[row - 1] ?? "";
  const judged = table.entries.filter(
    ({ kind, row }) => kind !== "skipped" && BETWEEN_DIGITS.test(lineOf(row)),
  );
  const rows = [...new Set(judged.map(({ row }) => row))];
  const isNumbered = rows.length > 1 && rows.every((row, index) => lineOf(row).startsWith(`${index + 1},`));
  if (rows.length === 0 || !rows.every((row) => readsAsCells(lineOf(row), isNumbered))) return table;
  const unclear = new Set(rows);
  const entries = table.entries.map((entry) =>
    unclear.has(entry.row) ? ({ row: entry.row, kind: "problem", why: UNCLEAR } as const) : entry,
  );
  return { ...table, entries };
}

/** Every comma in the line could mark thousands, as in `Double 3,500`. */
export function hasOnlyThousands(line: string): boolean {
  return !line.slice(0, LONGEST_JUDGED).replace(THOUSANDS, "").includes(",");
}

/** `If b = 5, what is 2b? = 10` gives its own answer, so the commas before that are its own too. */
function givesItsAnswer(line: string): boolean {
  const [, question, answer = ""] = /^([^"\t]*) (?:=|→|->) ([^=\t]+)$/.exec(line.trim()) ?? [];
  if (question === undefined || line.length > LONGEST_JUDGED) return false;
  const isListOfNumbers = isInWords(question) && /^-?\d+(?:, -?\d+){2,}$/.test(answer);
  if (!isListOfNumbers && !hasOnlyThousands(answer)) return false;
  const [first = "", another] = line.split(",");
  const [startsCell, letter = ""] = /^ ?(?:[\d(]|([a-z]) ?=)/.exec(another ?? "") ?? [];
  const isNextCell =
    startsCell !== undefined && first.includes("=") && first.includes(letter) && isSum(first);
  return another !== undefined && !/^\d{1,2}$/.test(first) && !isNextCell;
}

/** Stands in for a comma that parts no cells, while a line is cut. */
const KEPT = "\uf8f1";

/** Before the end of a sentence that a cell then follows, or before three zeros. */
const INSIDE_QUESTION = /(?<!"),(?= [^"?]{1,200}\?,\S)|(?<=\d),(?=000\b)/g;
const HOLDS_WORDS = /^(?:hint|note|explanation|feedback|comment)/i;

function commonestWidth(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows)
    if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort(([narrow, a], [wide, b]) => b - a || narrow - wide)[0]?.[0] ?? 1;
}

/** Cuts lines at the commas that part cells, and at no other. `cut` cuts at all of them. */
export function cutAtCommas(
  lines: readonly string[],
  cut: (lines: readonly string[]) => readonly Row[],
): readonly Row[] {
  const plain = cut(lines);
  const header = plain.slice(0, SAMPLE).find(isHeader);

  const widths = new Map(plain.map(({ number, cells }) => [number, cells.findLastIndex(Boolean) + 1]));
  const isTight = (line: string): boolean =>
    /,(?! )/.test(line.slice(0, LONGEST_JUDGED).replace(THOUSANDS, ""));
  // Programs put no space after a comma between cells, and people put one after a comma between words.
  const isWrittenByProgram = isMostly(
    lines.filter((line) => line.includes(",")),
    isTight,
  );

  const tightly =
    isWrittenByProgram && !header ? cut(lines.map((line) => line.replace(/(?<!"),(?= )/g, KEPT))) : plain;
  const width = header?.cells.length ?? commonestWidth(tightly);

  const guarded = lines.map((line, at) => {
    const isTooWide = (widths.get(at + 1) ?? 0) > width;
    if (!header && givesItsAnswer(line)) return line.replaceAll(",", KEPT);
    if (header && !isTooWide && isTight(line)) return line.replace(INSIDE_QUESTION, KEPT);
    if (isWrittenByProgram && isTight(line))
      return line.replace(isTooWide ? /,(?= )/g : /(?<!"),(?= \p{Ll})/gu, KEPT);
    return isTooWide ? line.replace(/,(?= \p{Ll}+ )/gu, KEPT) : line;
  });
  return cut(guarded).map((row) => {
    const cells = row.cells.map((cell) => cell.replaceAll(KEPT, ","));
    const line = lines[row.number - 1] ?? "";
    // Where the last column is often left empty, a surplus cell lands in it.
    const hasNumberForHint =
      HOLDS_WORDS.test(header?.cells.at(-1) ?? "") &&
      isNumber(cells[width - 1] ?? "") &&
      /\d,\d{3},|, .*,\S/.test(guarded[row.number - 1]?.replace(/"[^"]*"/g, "") ?? "");
    const hasSurplus =
      hasNumberForHint ||
      (cells.slice(width).some((cell) => cell && cell !== "typing") && /, |\d,\d/.test(line));
    if (!hasSurplus || row.number <= (header?.number ?? 0)) return { ...row, cells };
    const [question = "", answer] = cells;
    const isBorneOut =
      (width === 2 || hasNumberForHint) && readQuestion(question, answer).ok && isSum(question);
    return isBorneOut ? { ...row, cells } : { ...row, cells, remark: { kind: "problem", why: SURPLUS } };
  });
}
