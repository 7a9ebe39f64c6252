// Which row of a roster holds its headings, and which columns its names.
import type { Row } from "../encodings/table.ts";
import type { Doubt } from "../tables/account.ts";
import { columnLetter, columnsOf, filledCells, isMostly, repeats, widthOf } from "../tables/columns.ts";
import type { NameOrder, TableInstructions } from "../tables/instructions.ts";
import {
  headingOf,
  headingsIn,
  isAlsoName,
  isFamilyFirst,
  ROSTER_COLUMNS,
  type Heading,
} from "./headings.ts";
import { hasCapitalsFirst, inOrder, isParticle, looksLikeName } from "./names.ts";

export interface Layout {
  /** The row of the headings, or 0. */
  readonly header: number;
  readonly columns: readonly Heading[];
  /** Of a whole name that has no comma. */
  readonly order?: NameOrder | undefined;
  readonly doubt?: Doubt | undefined;
}

/** A title and a few notes may stand above the header. */
export const DEEPEST_HEADER = 10;
const NAMING: readonly (Heading | undefined)[] = ["given", "family", "name", "preferred"];

export function isWholeName(cell: string): boolean {
  return cell.includes(" ") && !/[\d:]/.test(cell) && looksLikeName(cell);
}

/** A heading stands in words over a column of numbers, dates, addresses or single letters. */
function differsFromBelow({ cells }: Row, below: readonly Row[]): boolean {
  const isCoded = (cell: string): boolean => /\d|@|^\p{L}$/u.test(cell);
  const columns = columnsOf(below);
  return (
    !cells.some((cell) => /@|^\d/.test(cell)) &&
    cells.some(
      (cell, at) =>
        /^[\p{L}#№]/u.test(cell) && !/^\p{L}$|\d/u.test(cell) && isMostly(columns[at] ?? [], isCoded),
    )
  );
}

/** How strongly a row looks like the known headings of the rows below it. 0 if it does not. */
function strengthAsHeader(row: Row, index: number, rows: readonly Row[]): number {
  const known = row.cells.filter((cell) => headingOf(cell));
  const namesPupils = row.cells.some((cell) => NAMING.includes(headingOf(cell)));
  if (known.length > 1 && namesPupils) return known.length;
  const width = filledCells(row).length;
  const isFirstOfItsShape = rows
    .slice(0, index)
    .every((other) => filledCells(other).length < width || (/\d|:/.test(other.cells.join()) && width === 1));
  if (known.length === 0 || !(isFirstOfItsShape || (namesPupils && width === 1))) return 0;
  if (known.length > 1 || !known.every(isAlsoName)) return namesPupils ? 1 : 0.5;
  // "Child" alone is a heading only at the top, and not where it could be the surname of the child beside it.
  const below = rows.slice(index + 1);
  const labelsColumn = (column: readonly string[], at: number): boolean =>
    repeats(column)
      ? !column.includes(row.cells[at] ?? "") && !/\d/.test(row.cells[at] ?? "")
      : namesPupils && isAlsoName(row.cells[at] ?? "") && column.every(isWholeName);
  return isFirstOfItsShape &&
    (width === 1 || differsFromBelow(row, below) || columnsOf(below).some(labelsColumn))
    ? 0.75
    : 0;
}

/** The header is the row that names the most columns, since a form's "Name:" may stand above it. */
export function knownHeader(all: readonly Row[]): Row | undefined {
  const rows = all.filter((row) => filledCells(row).length > 0 && !row.remark).slice(0, 4 * DEEPEST_HEADER);
  const strengths = rows.slice(0, DEEPEST_HEADER).map((row, index) => strengthAsHeader(row, index, rows));
  const strongest = Math.max(0, ...strengths);
  return strongest > 0 ? rows[strengths.indexOf(strongest)] : undefined;
}

/** The word for a name in other languages, at the end of a longer one. */
const NAME_WORD = /^\p{L}{2,}(?:name|naam|namn|navn|nimi|nafn|név|nev)$/iu;

function unknownHeader(rows: readonly Row[]): Row | undefined {
  const width = widthOf(rows);
  const at = rows.findIndex((row) => 2 * filledCells(row).length > width);
  const first = rows[at];
  if (!first || at === rows.length - 1 || at > DEEPEST_HEADER) return undefined;
  return differsFromBelow(first, rows.slice(at + 1)) ||
    filledCells(first).filter((cell) => NAME_WORD.test(cell)).length > 1
    ? first
    : undefined;
}

const GENDER = /^(?:[mfwbgdx]|(?:fe)?male|boy|girl)$/i;

/** Names are in the columns whose cells are words, and differ from row to row. */
function fromCells(
  body: readonly Row[],
  known: readonly (Heading | undefined)[],
  hasHeader: boolean,
): Pick<Layout, "columns" | "doubt"> {
  const cells = columnsOf(body);
  const columns = cells.map((_, at): Heading => known[at] ?? "ignore");
  const open = cells.flatMap((column, at) => (known[at] || column.length === 0 ? [] : [at]));
  const particle = open.find((at) => cells[at]?.every(isParticle));
  const worded = open.filter(
    (at) =>
      at !== particle &&
      2 * (cells[at]?.filter(looksLikeName).length ?? 0) > body.length &&
      !cells[at]?.every((cell) => GENDER.test(cell)),
  );
  // Two or three children may well share a surname. A class or a house is shared by more.
  const isLabel = (at: number): boolean =>
    repeats(cells[at] ?? []) && body.length > 2 && 3 * new Set(cells[at]).size <= Math.max(3, body.length);
  const varied = worded.filter((at) => !isLabel(at));
  const [first = 0, second, third] = varied.length > 0 ? varied : worded.slice(0, 1);
  const holdsWhole = (at: number): boolean =>
    isMostly(cells[at] ?? [], (cell) => isWholeName(cell) && !isParticle(cell.split(" ")[0] ?? ""));
  const ask = (): Doubt => ({
    about: "columns",
    question: `The names could be in the columns ${varied.map(columnLetter).join(", ")}. Choose what each column holds.`,
  });

  if (second === undefined || holdsWhole(first)) {
    const isTwin = (at: number): boolean =>
      !hasHeader && holdsWhole(at) && new Set(cells[at]).size === cells[at]?.length;
    for (const at of [first, ...varied.filter(isTwin)]) columns[at] = "name";
    return { columns, doubt: hasHeader && second !== undefined && holdsWhole(second) ? ask() : undefined };
  }
  [columns[first], columns[second]] = ["given", "family"];
  if (particle !== undefined) columns[particle] = "particle";
  if (third !== undefined && !holdsWhole(third) && !repeats(cells[third] ?? []))
    return { columns, doubt: ask() };
  const question = `Which name comes first in the columns ${columnLetter(first)} and ${columnLetter(second)}, the given or the family name? Choose which.`;
  return { columns, doubt: hasHeader ? { about: "order", question } : undefined };
}

export function layoutOf(all: readonly Row[], told: TableInstructions): Layout {
  const rows = all.filter((row) => filledCells(row).length > 0 && !row.remark);
  const header =
    told.header === undefined
      ? (knownHeader(rows) ?? unknownHeader(rows))
      : rows.find(({ number }) => number === told.header);
  const body = rows.filter(({ number }) => number > (header?.number ?? 0));
  const known = header ? headingsIn(header) : [];
  const lone = known.filter((heading) => NAMING.includes(heading));
  // A lone "Surname" beside a heading that is not known has its other half there.
  const other =
    lone.length === 1 && (lone[0] === "given" || lone[0] === "family")
      ? fromCells(body, known, true)
      : undefined;
  const found =
    lone.length > 0
      ? { columns: known.map((heading): Heading => heading ?? "ignore"), doubt: undefined }
      : fromCells(body, known, header !== undefined);
  const half =
    other?.columns.findIndex(
      (heading, at) =>
        heading === "name" &&
        !known[at] &&
        isMostly(body, ({ cells }) => looksLikeName(cells[at] ?? "") && !GENDER.test(cells[at] ?? "")) &&
        !repeats(columnsOf(body)[at] ?? []),
    ) ?? -1;
  const guessed: Pick<Layout, "columns" | "doubt"> =
    half >= 0 && half < known.length
      ? {
          columns: found.columns.with(half, lone[0] === "given" ? "family" : "given"),
          doubt: {
            about: "columns",
            question: `Is column ${columnLetter(half)} part of the names? Choose what each column holds.`,
          },
        }
      : found;

  // What says who is no pupil still counts, whichever columns hold the names.
  const chosen = told.columns?.map((column, at): Heading => {
    const named = ROSTER_COLUMNS.find((one) => one === column && one !== "ignore");
    return named ?? (known[at] && !ROSTER_COLUMNS.some((one) => one === known[at]) ? known[at] : "ignore");
  });
  const columns = chosen ?? (told.order ? inOrder(guessed.columns, told.order) : guessed.columns);
  const whole = columns.indexOf("name");
  const isTurned =
    isFamilyFirst(header?.cells[whole] ?? "") ||
    isMostly(body, ({ cells }) => hasCapitalsFirst(cells[whole] ?? ""));
  const ownOrder = whole >= 0 ? isTurned : columns.indexOf("family") < columns.indexOf("given");
  const isSettled = chosen !== undefined || (told.order !== undefined && guessed.doubt?.about === "order");
  return {
    header: header?.number ?? 0,
    columns,
    order: (whole >= 0 ? told.order : undefined) ?? (ownOrder ? "family-first" : "given-first"),
    doubt: isSettled ? undefined : guessed.doubt,
  };
}
