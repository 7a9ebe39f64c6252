// Takes hand-ins from whatever a teacher has: pasted text, pupils' files, a zip of those, or a form's responses.
import Papa from "papaparse";
import { message, type Message } from "../../core/message.ts";
import { accept, refuse, type Outcome } from "../../core/outcome.ts";
import { tooLarge } from "../encodings/too-large.ts";
import { textUnlessWorkbook } from "../encodings/kinds.ts";
import type { Row } from "../encodings/table.ts";
import { decode } from "../encodings/text.ts";
import { filledCells, isMostly } from "../tables/columns.ts";
import { codesIn, isWhole } from "./links-in-text.ts";

export const SOURCE_LIMITS = { bytes: 20_000_000, handIns: 10_000 } as const;

export interface Place {
  /** The file's name, with that of the sheet or the file inside it. Empty for pasted text. */
  readonly file: string;
  /** Counted from 1. A fault of the whole file is in row 0. */
  readonly row: number;
}

/** A code that has yet to be checked, or why a place has none. */
export type FoundHandIn = Place & ({ readonly code: string } | { readonly problem: Message });

export interface Source {
  readonly name: string;
  readonly content: string | Uint8Array;
}

function whyNone(text: string): Message {
  return /[?&]task=/.test(text)
    ? // For translators: Name the button as you translated it.
      message(
        "This is the link that sets the work. A hand-in’s link comes after playing, from the button “Hand in”.",
      )
    : message("There is no hand-in link here.");
}

function hasText({ cells }: Row): boolean {
  return cells.some((cell) => cell.trim() !== "");
}

/** Each row under the headings is somebody's answer, so one without a link is pointed out. A title has only one cell. */
function findsInTable(file: string, all: readonly Row[]): FoundHandIn[] {
  const rows = all.filter(hasText);
  const isWide = (row: Row): boolean => filledCells(row).length > 1;
  const header = isMostly(rows, isWide) ? rows.findIndex(isWide) : 0;
  return rows.flatMap(({ number: row, cells }, index): FoundHandIn[] => {
    const codes = cells.flatMap((cell) => codesIn(cell.split("\n")));
    if (codes.length > 0) return codes.map(({ code }) => ({ file, row, code }));
    return index <= header ? [] : [{ file, row, problem: whyNone(cells.join(" ")) }];
  });
}

function numbered(records: readonly string[][]): readonly Row[] {
  return records.map((cells, index) => ({ number: index + 1, cells }));
}

/** Undefined unless all its rows have the same number of cells. */
function tableIn(text: string): readonly Row[] | undefined {
  for (const delimiter of ["\t", ",", ";"]) {
    if (!text.slice(0, text.indexOf("\n")).includes(delimiter)) continue;
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
    const rows = numbered(data);
    const [first, ...others] = rows.filter(hasText);
    const width = first?.cells.length ?? 0;
    if (errors.length === 0 && width > 1 && others.every(({ cells }) => cells.length === width)) return rows;
  }
  return undefined;
}

function wholeAmong(finds: readonly FoundHandIn[]): number {
  return finds.filter((find) => "code" in find && isWhole(find.code)).length;
}

function findsInText(file: string, whole: string): FoundHandIn[] {
  const text = whole.replace(/\r+\n?/g, "\n");
  // A file that says it is a table may have rows of any width.
  const table =
    tableIn(text) ??
    (/\.[ct]sv$/i.test(file) ? numbered(Papa.parse<string[]>(text, { newline: "\n" }).data) : []);
  const inCells = findsInTable(file, table);
  const inLines = (): FoundHandIn[] =>
    codesIn(text.split("\n")).map(({ at, code }) => ({ file, row: at + 1, code }));
  // A mail with a comma in each line looks like a table, but its links run on from row to row.
  const isTable =
    table.length > 0 &&
    (wholeAmong(inCells) === inCells.length || wholeAmong(inCells) >= wholeAmong(inLines()));
  const finds = isTable ? inCells : inLines();
  return finds.some((find) => "code" in find) ? finds : [{ file, row: 0, problem: whyNone(text) }];
}

async function findsInZip(file: string, bytes: Uint8Array): Promise<Outcome<FoundHandIn[]>> {
  const { partsOf, readWorkbook } = await import("../encodings/workbook.ts");
  const parts = partsOf(bytes, /^xl\/workbook\.xml$|^(?!__MACOSX).*\.(?:txt|html?|[ct]sv)$/i);
  if (!parts.ok) return parts;
  if (!parts.value["xl/workbook.xml"]) {
    const finds = Object.entries(parts.value).flatMap(([name, part]) =>
      findsInText(`${file}, ${name}`, decode(part)),
    );
    return finds.length > 0
      ? accept(finds)
      : refuse(
          message("This is no workbook, and no zip of text files. Copy its links and paste them instead."),
        );
  }
  const sheets = await readWorkbook(bytes, String);
  if (!sheets.ok) return sheets;
  const withLinks = sheets.value
    .map(({ name, rows }) => findsInTable(sheets.value.length > 1 ? `${file}, ${name}` : file, rows))
    .filter((finds) => finds.some((find) => "code" in find));
  return withLinks.length > 0 ? accept(withLinks.flat()) : refuse(whyNone(""));
}

async function findsOrRefusal({ name, content }: Source): Promise<Outcome<FoundHandIn[]>> {
  if (content.length > SOURCE_LIMITS.bytes) return tooLarge("file", SOURCE_LIMITS.bytes);
  if (typeof content === "string") return accept(findsInText(name, content));
  const text = textUnlessWorkbook(content, "hand-in", undefined, SOURCE_LIMITS.bytes);
  if (!text.ok) return text;
  if (text.value !== undefined) return accept(findsInText(name, text.value));
  return findsInZip(name, content).catch(() =>
    refuse(message("This file is cut off or damaged. Download it again.")),
  );
}

/** A file that is refused costs no other. */
export async function findsIn(source: Source): Promise<readonly FoundHandIn[]> {
  const finds = await findsOrRefusal(source);
  const ofWholeFile = (problem: Message): FoundHandIn[] => [{ file: source.name, row: 0, problem }];
  if (!finds.ok) return ofWholeFile(finds.problem);
  return finds.value.length > SOURCE_LIMITS.handIns
    ? ofWholeFile(
        message("This has more than the limit of {limit} hand-ins.", { limit: SOURCE_LIMITS.handIns }),
      )
    : finds.value;
}
