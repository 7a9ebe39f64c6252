import { message } from "../../core/message.ts";
import { accept, quote, refuse, type Outcome } from "../../core/outcome.ts";
import { tooLarge } from "../encodings/too-large.ts";
import { textUnlessWorkbook } from "../encodings/kinds.ts";
import { isFilled, linesOf, TABLE_LIMITS, tooManyRows, type Row } from "../encodings/table.ts";
import { accountOf, itemsOf, skip, skipAll, SKIPPED, type Account, type Entry } from "../tables/account.ts";
import { filledCells, isMostly, widthOf } from "../tables/columns.ts";
import { instructionsFor, mended, saysAnything, type Instructions } from "../tables/instructions.ts";
import { cutRoster, type CutRows } from "./cutting.ts";
import { knownHeader } from "./header.ts";
import { headingsIn, NAMING, type Heading } from "./headings.ts";
import { layoutOf, type Layout } from "./layout.ts";
import { isWholeName, MARKER, ROSTER_LIMITS } from "./names.ts";
import { bundleIn, isRolesFile, ROLES_DOUBT, rolesIn } from "./one-roster.ts";
import { pupilsIn, type Pupil } from "./row-pupils.ts";

/** A bad row costs only itself. Nothing is taken from a roster but names. */
export interface Roster extends Account<Pupil> {
  readonly pupils: readonly Pupil[];
  /** Those of a workbook, of which one is read. */
  readonly sheets?: readonly string[];
}

type Roles = ReadonlyMap<string, readonly string[]> | undefined;

const TITLE =
  /^(?:class|year|grade|form|klasse|classe|groep) \d|:$|\b(?:class|student|pupil|name)s? ?(?:list|register)\b|\broster\b|^list[ea]? (?:of|des?) |^(?:klassen|namen|leerlingen)(?:liste|lijst)/i;

/** The row in which a numbered list begins with its 1, or 0. What stands above it is no part of it. */
function startOfNumbers(rows: readonly Row[]): number {
  const at = rows.findIndex(({ cells }) => MARKER.test(cells[0] ?? ""));
  const list = rows.slice(at);
  const isList =
    at > 0 &&
    list.length > at &&
    /^0*1\D/.test(list[0]?.cells[0] ?? "") &&
    isMostly(list, ({ cells }) => MARKER.test(cells[0] ?? ""));
  return isList ? (list[0]?.number ?? 0) : 0;
}

function entriesOf(rows: readonly Row[], layout: Layout, roles: Roles): readonly Entry<Pupil>[] {
  const headings = rows.find(({ number }) => number === layout.header)?.cells.join();
  const start = layout.header || startOfNumbers(rows);
  const isStray = (row: Row): boolean =>
    row.number < start &&
    (layout.header === 0 || (filledCells(row).length === 1 && isWholeName(row.cells[0] ?? "")));
  // One such line is a title, and several are likelier to be pupils.
  const hasStrays = rows.filter(isStray).length > 1;
  const isTitle = (row: Row, index: number): boolean =>
    index === 0 &&
    layout.header === 0 &&
    rows.length > 1 &&
    filledCells(row).length === 1 &&
    TITLE.test(row.cells.join(""));
  return rows.flatMap((row, index): readonly Entry<Pupil>[] => {
    if (row.remark) return [{ row: row.number, ...row.remark }];
    if (hasStrays && isStray(row)) {
      const text = quote(row.cells[0] ?? "");
      const why = layout.header
        ? message("{text} stands above the headings, and was left out.", { text })
        : message("{text} stands above the numbered names, and was left out.", { text });
      return [{ row: row.number, kind: "problem", why }];
    }
    if (row.number < start || isTitle(row, index)) return [skip(row.number, SKIPPED.title)];
    // A header comes again where two lists were pasted together.
    return row.cells.join() === headings ? [skip(row.number, SKIPPED.header)] : pupilsIn(row, layout, roles);
  });
}

function withNamesakes(entries: readonly Entry<Pupil>[]): readonly Entry<Pupil>[] {
  const firstRows = new Map<string, number>();
  return entries.flatMap((entry): readonly Entry<Pupil>[] => {
    if (entry.kind !== "read") return [entry];
    const { name } = entry.item;
    const first = firstRows.get(name.toLowerCase());
    firstRows.set(name.toLowerCase(), first ?? entry.row);
    if (first === undefined) return [entry];
    const why = message("{name} is in row {row} too. Both are kept; an initial would tell them apart.", {
      name: quote(name),
      row: first,
    });
    return [entry, { row: entry.row, kind: "warning", why }];
  });
}

/** No heading promises names, and every row was tried in vain. */
function hasNoNames({ tables: [table], pupils, problems }: Roster): boolean {
  const header = table?.rows.find(({ number }) => number === table.header);
  if (!header || table?.doubt || pupils.length > 0 || problems.length === 0) return false;
  return !headingsIn(header).some((heading) => NAMING.includes(heading));
}

function rosterOf(
  name: string,
  cut: Partial<CutRows> & Pick<CutRows, "rows">,
  instructions: Instructions,
): Outcome<Roster> {
  const told = instructionsFor(name, instructions);
  const rows = mended(cut.rows, told);
  const everyCell =
    cut.runsOn && !told.columns
      ? {
          header: 0,
          columns: Array<Heading>(widthOf(rows)).fill("name"),
          order: told.order,
          doubt: cut.doubt,
        }
      : undefined;
  const layout: Layout = everyCell ?? layoutOf(rows, told);
  const needsRoles = layout.columns.includes("user") && !layout.columns.includes("role");
  const roles = needsRoles && instructions.roles ? rolesIn(instructions.roles) : accept(undefined);
  if (!roles.ok) return roles;
  const likely = entriesOf(rows.filter(isFilled), layout, roles.value);
  if (itemsOf(likely).length > ROSTER_LIMITS.pupils && (!needsRoles || roles.value))
    return refuse(
      message("This roster has more than the limit of {limit} pupils. Split it.", {
        limit: ROSTER_LIMITS.pupils,
      }),
      "too-large",
    );
  const doubt = layout.doubt ?? (needsRoles && instructions.roles === undefined ? ROLES_DOUBT : undefined);
  const entries = doubt ? skipAll<Pupil>(rows, SKIPPED.waiting) : withNamesakes(likely);
  const table = { ...layout, name, rows, entries, doubt, separator: cut.separator };
  return accept({ ...accountOf([table]), pupils: itemsOf(entries).map((pupil) => ({ name: pupil.name })) });
}

export function readRosterText(text: string, instructions: Instructions = {}): Outcome<Roster> {
  if (text.length > TABLE_LIMITS.bytes) return tooLarge("roster", TABLE_LIMITS.bytes);
  const lines = linesOf(text.replace(/^\ufeff+/, ""));
  return lines.length > TABLE_LIMITS.rows
    ? tooManyRows()
    : rosterOf("", cutRoster(lines, instructions.separator), instructions);
}

/** A workbook often has a sheet for each class, so only one is read: the first with a header, or else with anything. */
async function readSheet(bytes: Uint8Array, instructions: Instructions): Promise<Outcome<Roster>> {
  const read = await (await import("../encodings/workbook.ts")).readWorkbook(bytes);
  if (!read.ok) return read;
  const filled = read.value.filter(({ rows }) => rows.some(isFilled));
  const wanted = instructions.sheet;
  const sheet =
    wanted === undefined
      ? (filled.find(({ rows }) => knownHeader(rows)) ?? filled[0])
      : filled.find(({ name }) => name === wanted);
  if (!sheet)
    return wanted === undefined
      ? refuse(message("This file is empty."), "cut-off")
      : refuse(message("It has no sheet called {sheet} with anything in it.", { sheet: quote(wanted) }));
  const roster = rosterOf(sheet.name, sheet, instructions);
  if (!roster.ok || filled.length === 1) return roster;
  const note = {
    row: 0,
    message: message("Only the sheet {sheet} was read. You can choose another.", {
      sheet: quote(sheet.name),
    }),
  };
  const problems = wanted === undefined ? [note, ...roster.value.problems] : roster.value.problems;
  return accept({ ...roster.value, problems, sheets: filled.map(({ name }) => name) });
}

/** A web page, XML, JSON, or a list of questions. */
function isOtherFile(text: string): boolean {
  const isMarkedUp =
    /^\s*(?:<[?!a-z]|\{\s*"|\[\s*[{"])/i.test(text.slice(0, 100)) &&
    /(?:\/\w+>|[}\]])\s*$/.test(text.slice(-100));
  const top = linesOf(text, 20).filter(Boolean);
  return (
    isMarkedUp ||
    /^\W*question\W+answer/i.test(top[0] ?? "") ||
    isMostly(top, (line) => /\d ?[+×x*÷] ?\d+\b|\?$/.test(line.slice(0, 200)))
  );
}

export async function readRosterFile(
  bytes: Uint8Array,
  instructions: Instructions = {},
): Promise<Outcome<Roster>> {
  const text = textUnlessWorkbook(bytes, "roster", instructions.encoding);
  if (!text.ok) return text;
  if (text.value !== undefined) {
    if (isRolesFile(text.value))
      return refuse(
        message("This is OneRoster’s file of roles, which has no names. Begin with users.csv."),
        "foreign",
      );
    if (isOtherFile(text.value))
      return refuse(
        message("This is not a roster. Use a spreadsheet, or text with a name on each line."),
        "foreign",
      );
    const roster = readRosterText(text.value, instructions);
    return roster.ok && !saysAnything(instructions) && hasNoNames(roster.value)
      ? refuse(
          // For translators: The heading must be one that is recognised: Name, Nom, Nombre, Nome, 姓名 or الاسم.
          message(
            "This file has no column of pupils’ names. Export it again with their names, or add a column headed “Name”.",
          ),
          "foreign",
        )
      : roster;
  }
  const bundle = await bundleIn(bytes);
  if (!bundle.ok) return bundle;
  if (!bundle.value) return readSheet(bytes, instructions);
  return readRosterText(bundle.value.users, {
    ...instructions,
    roles: instructions.roles ?? bundle.value.roles,
  });
}
