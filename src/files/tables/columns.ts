// Evidence from the cells of a column, whatever the table is about.
import { upTo } from "../../core/nth.ts";
import type { Row } from "../encodings/table.ts";

/** Enough rows to tell what each column holds. */
export const SAMPLE = 40;

export function filledCells({ cells }: Row): readonly string[] {
  return cells.filter(Boolean);
}

export function widthOf(rows: readonly Row[]): number {
  return Math.max(1, ...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
}

/** The cells of each column that are not empty. */
export function columnsOf(rows: readonly Row[]): readonly (readonly string[])[] {
  return upTo(widthOf(rows)).map((at) => rows.map(({ cells }) => cells[at] ?? "").filter(Boolean));
}

export function isMostly<Item>(items: readonly Item[], holds: (item: Item) => boolean): boolean {
  return 2 * items.filter((item) => holds(item)).length > items.length;
}

/** As a class, a topic or a time limit does. */
export function repeats(cells: readonly string[]): boolean {
  return cells.length > 1 && 2 * new Set(cells).size <= cells.length;
}

export function wordCount(cell: string): number {
  return cell.split(" ").length;
}

/** `B` for the second, as a spreadsheet names it. */
export function columnLetter(at: number): string {
  return (at >= 26 ? columnLetter(Math.floor(at / 26) - 1) : "") + String.fromCharCode(65 + (at % 26));
}

/** A heading's words in lower case, without accents, marks or a remark such as "(optional)". */
export function headingWords(cell: string): string {
  return cell
    .slice(0, 120)
    .replace(/(?: [-–] |(?<=.) ?[([:]).*/, "")
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, " ")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[^\p{L}\p{N}#]+/gu, " ")
    .trim();
}

/** A pattern for a whole heading. Spaces part the choices, and `_` is a space that may be missing. */
export function oneOf(words: string): RegExp {
  return new RegExp(`^(?:${words.replaceAll(" ", "|").replaceAll("_", " ?")})$`, "u");
}

/** As the numbers of questions do, which may start again in each part. */
export function countsUp(cells: readonly string[]): boolean {
  const numbers = cells
    .map((cell) => Number(/^(?:q|#)? ?(\d+)[.)]?$/i.exec(cell)?.[1]))
    .filter((number) => number >= 0);
  const isInTurn = numbers.every((number, at) => number === 1 || (at > 0 && number > (numbers[at - 1] ?? 0)));
  const isRun = numbers.length > 2 && numbers.every((number, at) => number === (numbers[0] ?? 0) + at);
  return 2 * numbers.length > cells.length && (isInTurn || isRun);
}
