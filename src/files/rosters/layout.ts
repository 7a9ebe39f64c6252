// Which columns of a roster hold its names.
import { message } from "../../core/message.ts";
import type { Row } from "../encodings/table.ts";
import type { Doubt } from "../tables/account.ts";
import { columnLetter, columnsOf, filledCells, isMostly, repeats } from "../tables/columns.ts";
import type { NameOrder, TableInstructions } from "../tables/instructions.ts";
import { knownHeader, unknownHeader } from "./header.ts";
import { headingsIn, isFamilyFirst, NAMING, ROSTER_COLUMNS, type Heading } from "./headings.ts";
import { hasCapitalsFirst, inOrder, isParticle, isWholeName, looksLikeName, plain } from "./names.ts";
import { roleWordsOf, type RoleWords } from "./roles.ts";

export interface Layout {
  /** The row of the headings, or 0. */
  readonly header: number;
  readonly columns: readonly Heading[];
  /** Of a whole name that has no comma. */
  readonly order?: NameOrder | undefined;
  readonly roleWords?: RoleWords;
  readonly doubt?: Doubt | undefined;
}

type FoundColumns = Pick<Layout, "columns" | "doubt">;

const GENDER = /^(?:[mfwbgdx]|(?:fe)?male|boy|girl)$/i;

function areNamesIn(at: number): Doubt {
  return {
    about: "columns",
    question: message("Are the names in column {column}? Choose what each column holds.", {
      column: columnLetter(at),
    }),
  };
}

/** Names are in the columns whose cells are words, and differ from row to row. */
function fromCells(
  body: readonly Row[],
  known: readonly (Heading | undefined)[],
  hasHeader: boolean,
): FoundColumns {
  const cells = columnsOf(body);
  const columns = cells.map((_, at): Heading => known[at] ?? "ignore");
  const open = cells.flatMap((column, at) => (known[at] || column.length === 0 ? [] : [at]));
  // Le and Do are surnames too, so a particle needs two other columns of names.
  const hasHalves = cells.filter((column) => isMostly(column, looksLikeName)).length > 2;
  const particle = open.find((at) => hasHalves && cells[at]?.every(isParticle));
  const worded = open.filter(
    (at) =>
      at !== particle &&
      2 * (cells[at]?.filter(looksLikeName).length ?? 0) > body.length &&
      !cells[at]?.every((cell) => GENDER.test(cell)),
  );
  // Many children may share a surname. A class or a house is shared by more, and has no child alone in it.
  const isLabel = (at: number, column = cells[at] ?? []): boolean =>
    repeats(column) &&
    body.length > 2 &&
    3 * new Set(column).size <= Math.max(3, body.length) &&
    (at !== worded[1] ||
      worded.length > 2 ||
      column.every((cell) => column.indexOf(cell) !== column.lastIndexOf(cell)));
  const varied = worded.filter((at) => !isLabel(at));
  const [first = 0, second, third] = varied.length > 0 ? varied : worded.slice(0, 1);
  const holdsWhole = (at: number): boolean =>
    isMostly(cells[at] ?? [], (cell) => isWholeName(cell) && !isParticle(cell.split(" ")[0] ?? ""));
  const ask = (): Doubt => ({
    about: "columns",
    question: message("The names could be in the columns {columns}. Choose what each column holds.", {
      columns: varied.map(columnLetter).join(", "),
    }),
  });

  if (second === undefined || holdsWhole(first)) {
    const isTwin = (at: number): boolean =>
      !hasHeader && holdsWhole(at) && new Set(cells[at]).size === cells[at]?.length;
    for (const at of [first, ...varied.filter(isTwin)]) columns[at] = "name";
    // "Mary Jane" is a whole name or a given one, and only some rows having two words leaves that open.
    const isOpen =
      second !== undefined &&
      (hasHeader
        ? holdsWhole(second)
        : second === first + 1 && !repeats(cells[second] ?? []) && !cells[first]?.every(isWholeName));
    if (isOpen) return { columns, doubt: ask() };
    // Words that come again and again are likelier to be subjects or clubs than pupils.
    const isRepeated = hasHeader && body.length > 2 && worded.includes(first) && repeats(cells[first] ?? []);
    return { columns, doubt: isRepeated ? areNamesIn(first) : undefined };
  }
  [columns[first], columns[second]] = ["given", "family"];
  if (particle !== undefined) columns[particle] = "particle";
  if (third !== undefined && !holdsWhole(third) && !repeats(cells[third] ?? []))
    return { columns, doubt: ask() };
  const question = message(
    "Which name comes first in the columns {first} and {second}, the given or the family name? Choose which.",
    { first: columnLetter(first), second: columnLetter(second) },
  );
  return { columns, doubt: hasHeader ? { about: "order", question } : undefined };
}

/** GitHub Classroom's "identifier" is the teacher's own list, of names or codes. Its "name" is a profile's, and often empty. */
function fromGitHub(header: Row | undefined, body: readonly Row[]): FoundColumns | undefined {
  const headings = header?.cells.map(plain) ?? [];
  const [listed, profile] = [headings.indexOf("identifier"), headings.indexOf("name")];
  if (listed < 0 || !headings.includes("githubusername")) return undefined;
  const columns = headings.map((_, at): Heading => (at === listed ? "name" : "ignore"));
  const entry = ({ cells }: Row): string => cells[listed] ?? "";
  if (isMostly(body, (row) => entry(row).includes(" ") && looksLikeName(entry(row)))) return { columns };
  return body.some((row) => !row.cells[profile] && looksLikeName(entry(row)))
    ? { columns, doubt: areNamesIn(listed) }
    : undefined;
}

/** A lone "Surname" beside a heading that is not known may have its other half there. */
function withOtherHalf(
  body: readonly Row[],
  known: readonly (Heading | undefined)[],
): FoundColumns | undefined {
  const [lone, another] = known.filter((heading) => NAMING.includes(heading));
  if (another || (lone !== "given" && lone !== "family")) return undefined;
  const half = fromCells(body, known, true).columns.findIndex(
    (heading, at) =>
      heading === "name" &&
      !known[at] &&
      isMostly(body, ({ cells }) => looksLikeName(cells[at] ?? "") && !GENDER.test(cells[at] ?? "")) &&
      !repeats(columnsOf(body)[at] ?? []),
  );
  if (half < 0 || half >= known.length) return undefined;
  const question = message("Is column {column} part of the names? Choose what each column holds.", {
    column: columnLetter(half),
  });
  return {
    columns: known.map((heading) => heading ?? "ignore").with(half, lone === "given" ? "family" : "given"),
    doubt: { about: "columns", question },
  };
}

export function layoutOf(all: readonly Row[], told: TableInstructions): Layout {
  const rows = all.filter((row) => filledCells(row).length > 0 && !row.remark);
  const header =
    told.header === undefined
      ? (knownHeader(rows) ?? unknownHeader(rows))
      : rows.find(({ number }) => number === told.header);
  const body = rows.filter(({ number }) => number > (header?.number ?? 0));
  const known = header ? headingsIn(header) : [];
  const guessed: FoundColumns =
    withOtherHalf(body, known) ??
    fromGitHub(header, body) ??
    (known.some((heading) => NAMING.includes(heading))
      ? { columns: known.map((heading) => heading ?? "ignore") }
      : fromCells(body, known, header !== undefined));

  // What says who is no pupil still counts, whichever columns hold the names.
  const chosen = told.columns?.map((column, at): Heading => {
    const named = ROSTER_COLUMNS.find((one) => one === column && one !== "ignore");
    return named ?? (known[at] && !ROSTER_COLUMNS.some((one) => one === known[at]) ? known[at] : "ignore");
  });
  const columns = chosen ?? (told.order ? inOrder(guessed.columns, told.order) : guessed.columns);
  const whole = columns.indexOf("name");
  const isTurned =
    isFamilyFirst(header?.cells[whole] ?? "") ||
    // Two capitals alone may be initials, as in "AJ Brindle".
    (isMostly(body, ({ cells }) => hasCapitalsFirst(cells[whole] ?? "")) &&
      body.some(({ cells }) => /\p{Lu}{3}/u.test(cells[whole] ?? "")));
  const ownOrder = whole >= 0 ? isTurned : columns.indexOf("family") < columns.indexOf("given");
  const isSettled = chosen !== undefined || (told.order !== undefined && guessed.doubt?.about === "order");
  return {
    header: header?.number ?? 0,
    columns,
    order: (whole >= 0 ? told.order : undefined) ?? (ownOrder ? "family-first" : "given-first"),
    roleWords: roleWordsOf(
      body.flatMap(({ cells }) => cells.filter((_, at) => columns[at] === "role")),
      columns.includes("user"),
    ),
    doubt: isSettled ? undefined : guessed.doubt,
  };
}
