import { rowsOf, TAB, type Row } from "../table.ts";
import { columnsIn, type Columns } from "./headings.ts";
import { looksLikeName } from "./names.ts";

/** The rows that should name pupils, and where in them to look. */
export interface Layout {
  readonly rows: readonly Row[];
  readonly columns: Columns;
}

const DELIMITERS = [TAB, ";", ",", "|"];
/** A title and a few notes may stand above the header. */
const DEEPEST_HEADER = 10;

export function underHeader(rows: readonly Row[]): Layout | undefined {
  for (const [index, row] of rows.slice(0, DEEPEST_HEADER).entries()) {
    const columns = columnsIn(row);
    // A header comes again where two lists were pasted together.
    const isAgain = ({ cells }: Row): boolean => cells.join() === row.cells.join();
    if (columns) return { columns, rows: rows.slice(index + 1).filter((other) => !isAgain(other)) };
  }
  return undefined;
}

/** Without a header, names are in the first column that mostly holds some, and in the next if that holds their other half. */
export function guessed(rows: readonly Row[]): Layout {
  const filled = rows.filter(({ cells }) => cells.some(Boolean));
  const column = (index: number): string[] => filled.map(({ cells }) => cells[index] ?? "");
  const isMostly = (index: number, holds: (cell: string) => boolean): boolean =>
    column(index).filter(holds).length * 2 > filled.length;
  const first = [0, 1, 2, 3].find((index) => isMostly(index, looksLikeName)) ?? 0;
  const isAllOne = filled.length > 2 && new Set(column(first + 1)).size === 1;
  const isHalved =
    isMostly(first + 1, looksLikeName) && !isAllOne && !isMostly(first, (cell) => /[ ,]/.test(cell));
  return { rows, columns: isHalved ? { given: first, family: first + 1 } : { whole: first } };
}

/** An unquoted `Family, Given` has a space after its comma, which a program that writes CSV does not put. */
function hasCommasInNames(lines: readonly string[]): boolean {
  return lines.every((line) => !/,\S|^\s*"/.test(line) && line.split(",").length <= 3);
}

export function layoutOf(lines: readonly string[]): Layout {
  const present = DELIMITERS.filter((delimiter) => lines.some((line) => line.includes(delimiter)));
  const top = lines.slice(0, DEEPEST_HEADER);
  const width = (delimiter: string): number =>
    Math.max(0, ...rowsOf(top, delimiter).map((row) => (columnsIn(row) ? row.cells.length : 0)));
  const [widest = TAB] = present.toSorted((a, b) => width(b) - width(a));
  const headed = underHeader(rowsOf(lines, width(widest) > 1 ? widest : TAB));
  if (headed) return headed;

  const filled = lines.filter((line) => line.trim() !== "");
  const delimiter = present.find(
    (one) => filled.filter((line) => line.includes(one)).length * 2 > filled.length,
  );
  const rows = rowsOf(lines, delimiter ?? TAB);
  const names = rows.flatMap(({ number, cells }) =>
    cells.filter(Boolean).map((cell) => ({ number, cells: [cell] })),
  );
  const isWhole = ({ cells }: Row): boolean => cells.join().includes(" ");
  // Names that run on along the lines: several whole ones in each, or more than two of any kind in a single line.
  const hasSeveral = ({ cells }: Row): boolean => cells.filter((cell) => cell.includes(" ")).length > 1;
  const isRunOn =
    delimiter !== TAB &&
    (filled.length === 1
      ? names.length > 2 || names.every(isWhole)
      : rows.every((row) => hasSeveral(row) || !row.cells.some(Boolean)));
  if (isRunOn && names.every(({ cells }) => cells.every(looksLikeName)))
    return { rows: names, columns: { whole: 0 } };
  return guessed(delimiter === "," && hasCommasInNames(filled) ? rowsOf(lines, TAB) : rows);
}
