import type { Understood } from "../../arithmetic/reading/question.ts";
import { accept, quote, refuse, type Outcome } from "../../core/outcome.ts";
import { LIST_LIMITS } from "../../games/mathmagician/schema.ts";
import { tooLarge } from "../json.ts";
import { linesOf, TABLE_LIMITS, tooManyRows } from "../table.ts";
import { decode } from "../text.ts";
import { hasSum, isDate, isSheetError } from "./cells.ts";
import { readLines } from "./lines.ts";
import { lineOf } from "./list-text.ts";
import { readRows, type Table } from "./rows.ts";

export interface Problem {
  readonly row: number;
  /** It begins with the place: "Row 7: …". */
  readonly message: string;
}

/** A bad row costs only itself. */
export interface Reading {
  readonly title: string;
  readonly questions: readonly (Understood & { readonly row: number })[];
  readonly problems: readonly Problem[];
}

function readingOf({ title, entries }: Table, place = "Row"): Reading {
  return {
    title: title.slice(0, LIST_LIMITS.title),
    questions: entries.flatMap(({ row, outcome }) => (outcome.ok ? [{ ...outcome.value, row }] : [])),
    problems: entries.flatMap(({ row, outcome }) =>
      outcome.ok ? [] : [{ row, message: `${place} ${row}: ${outcome.problem}` }],
    ),
  };
}

function withinLimit(reading: Reading): Outcome<Reading> {
  return reading.questions.length > LIST_LIMITS.questions
    ? refuse(
        `This list has more than the limit of ${LIST_LIMITS.questions} questions. Split it.`,
        "too-large",
      )
    : accept(reading);
}

export async function readListText(text: string): Promise<Outcome<Reading>> {
  if (text.length > TABLE_LIMITS.bytes) return tooLarge("list", TABLE_LIMITS.bytes);
  const lines = linesOf(text);
  return lines.length > TABLE_LIMITS.rows ? tooManyRows() : withinLimit(readingOf(await readLines(lines)));
}

/** Every sheet is read, unless it is only notes. One that repeats an earlier sheet, as an answer key does, adds nothing. */
async function readSheets(bytes: Uint8Array): Promise<Outcome<Reading>> {
  const sheets = await (await import("../workbook.ts")).readWorkbook(bytes);
  if (!sheets.ok) return sheets;
  const isQuestionLike = (cell: string): boolean => hasSum(cell) || isDate(cell) || isSheetError(cell);
  const isSeveral = sheets.value.length > 1;
  let all: Reading = { title: "", questions: [], problems: [] };
  for (const { name, rows } of sheets.value) {
    const { title, questions, problems } = readingOf(
      readRows(rows),
      isSeveral ? `Sheet ${quote(name)}, row` : "Row",
    );
    const isNotes =
      isSeveral && questions.length === 0 && !rows.some(({ cells }) => cells.some(isQuestionLike));
    if (isNotes) continue;
    const known = new Set(all.questions.map(lineOf));
    all = {
      title: all.title || title,
      questions: [...all.questions, ...questions.filter((question) => !known.has(lineOf(question)))],
      problems: [...all.problems, ...problems],
    };
    if (!withinLimit(all).ok) break;
  }
  return withinLimit(all);
}

/** A stray zero byte is only padding. Pictures and programs are full of them. */
function isBinary(text: string): boolean {
  return text.slice(0, 200).split("\0").length > 3;
}

/** Its first bytes say what a file is, whatever its name. */
export async function readListFile(bytes: Uint8Array): Promise<Outcome<Reading>> {
  if (bytes.length > TABLE_LIMITS.bytes) return tooLarge("file", TABLE_LIMITS.bytes);
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3) return readSheets(bytes);
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf)
    return refuse("This is an old or password-protected Office file. Save it as xlsx or CSV.", "foreign");
  const text = decode(bytes);
  if (text.trim() === "") return refuse("This file is empty.", "cut-off");
  if (/^\s*\{\s*"format":\s*"nibble-/.test(text))
    return refuse("This is a replay or a backup, not a question list.", "foreign");
  return isBinary(text) || /^(%PDF|\{\\rtf)/.test(text)
    ? refuse("This is not text, CSV or xlsx. Copy its questions and paste them instead.", "foreign")
    : readListText(text);
}
