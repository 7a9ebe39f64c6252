import { LIST_LIMITS } from "../../arithmetic/question-list.ts";
import type { Understood } from "../../arithmetic/reading/understood.ts";
import { message } from "../../core/message.ts";
import { accept, refuse, type Outcome } from "../../core/outcome.ts";
import { asListed } from "../../core/question-list.ts";
import { tooLarge } from "../encodings/too-large.ts";
import { textUnlessWorkbook } from "../encodings/kinds.ts";
import { isFilled, linesOf, TABLE_LIMITS, tooManyRows } from "../encodings/table.ts";
import { isRosterHeader } from "../rosters/headings.ts";
import { accountOf, itemsOf, skip, skipAll, SKIPPED, type Account } from "../tables/account.ts";
import { isMostly, widthOf } from "../tables/columns.ts";
import { instructionsFor, saysAnything, type Instructions } from "../tables/instructions.ts";
import { asks, hasSum, isCards, isDate, isSheetError } from "./cells/cells.ts";
import { readLines } from "./cutting.ts";
import { formatOf, NO_LIST } from "./formats/detect.ts";
import type { Quiz } from "./formats/quiz.ts";
import type { ListColumn } from "./layout/layout.ts";
import { readTable, type ListTable } from "./list-table.ts";

/** A bad row costs only itself. */
export interface Reading extends Account<Understood> {
  readonly title: string;
  readonly questions: readonly (Understood & { readonly row: number })[];
}

function readingOf(likely: readonly ListTable[]): Outcome<Reading> {
  const tables = likely.map((table) =>
    table.doubt ? { ...table, entries: skipAll<Understood>(table.rows, SKIPPED.waiting) } : table,
  );
  if (likely.flatMap(({ entries }) => itemsOf(entries)).length > LIST_LIMITS.questions)
    return refuse(
      message("This list has more than the limit of {limit} questions. Split it.", {
        limit: LIST_LIMITS.questions,
      }),
      "too-large",
    );
  const questions = tables.flatMap(({ entries }) => itemsOf(entries));
  if (new TextEncoder().encode(JSON.stringify(questions.map(asListed))).length > LIST_LIMITS.bytes)
    return refuse(
      message("These questions take more than the limit of {kilobytes} kB. Split the list.", {
        kilobytes: LIST_LIMITS.bytes / 1000,
      }),
      "too-large",
    );
  const title = tables.find((table) => table.title)?.title.slice(0, LIST_LIMITS.title) ?? "";
  return accept({ ...accountOf(tables), title, questions });
}

async function quizIn(format: "moodle" | "gift" | "aiken", lines: readonly string[]): Promise<Outcome<Quiz>> {
  if (format === "moodle") return (await import("./formats/moodle-xml.ts")).readMoodleXml(lines);
  if (format === "gift") return accept((await import("./formats/gift.ts")).readGift(lines));
  return accept((await import("./formats/aiken.ts")).readAiken(lines));
}

async function tablesIn(text: string, instructions: Instructions): Promise<Outcome<readonly ListTable[]>> {
  if (text.length > TABLE_LIMITS.bytes) return tooLarge("list", TABLE_LIMITS.bytes);
  const lines = linesOf(text, text.length);
  const format = instructions.separator ? "table" : formatOf(text, lines);
  if (!format) return NO_LIST;
  if (format === "table")
    return lines.length > TABLE_LIMITS.rows ? tooManyRows() : accept([await readLines(lines, instructions)]);

  // These formats give a question many lines, and it counts as one row.
  const quiz = await quizIn(format, lines);
  if (!quiz.ok) return quiz;
  const { rows, title, correct } = quiz.value;
  if (rows.length > TABLE_LIMITS.rows) return tooManyRows();
  const choices = Array<ListColumn>(Math.min(TABLE_LIMITS.columns, Math.max(0, widthOf(rows) - 2))).fill(
    "choice",
  );
  const table = readTable("", rows, instructionsFor("", instructions), {
    header: 0,
    columns: ["question", "answer", ...choices],
    choices: choices.map((_, at) => at + 2),
    correct,
  });
  return accept([{ ...table, title: title || table.title }]);
}

/** For text that is being typed, which may be anything yet. */
export async function readListText(text: string, instructions: Instructions = {}): Promise<Outcome<Reading>> {
  const tables = await tablesIn(text, instructions);
  return tables.ok ? readingOf(tables.value) : tables;
}

function isQuestionLike(cell: string): boolean {
  return hasSum(cell) || isDate(cell) || isSheetError(cell);
}

/** Without headings, words beside words are likelier to be notes than questions. */
function isNotes({ isHeaded, entries, rows }: ListTable): boolean {
  return (
    !isHeaded &&
    itemsOf(entries).every(({ kind, text }) => kind === "word" && !asks(text)) &&
    !rows.some(({ cells }) => cells.some(isQuestionLike))
  );
}

/** Every sheet is read, unless it is only notes. One that repeats an earlier sheet, as an answer key does, adds nothing. */
async function sheetsIn(
  bytes: Uint8Array,
  instructions: Instructions,
): Promise<Outcome<readonly ListTable[]>> {
  const sheets = await (await import("../encodings/workbook.ts")).readWorkbook(bytes);
  if (!sheets.ok) return sheets;
  const tables: ListTable[] = [];
  const seen = new Set<string>();
  const keyOf = (question: Understood): string => JSON.stringify(asListed(question));
  for (const { name, rows } of sheets.value.filter((sheet) => sheet.rows.some(isFilled))) {
    if (seen.size > LIST_LIMITS.questions) break;
    const table = readTable(name, rows, instructionsFor(name, instructions));
    const entries = table.entries.map((entry) =>
      entry.kind === "read" && seen.has(keyOf(entry.item))
        ? skip<Understood>(entry.row, message("An earlier sheet has the same question."))
        : entry,
    );
    for (const question of itemsOf(entries)) seen.add(keyOf(question));
    tables.push({ ...table, entries });
  }
  if (tables.every(isNotes)) return accept(tables);
  return accept(
    tables.map((table) =>
      isNotes(table) && !instructionsFor(table.name, instructions).columns
        ? {
            ...table,
            title: "",
            doubt: undefined,
            entries: skipAll(table.rows, message("Its sheet holds only notes.")),
          }
        : table,
    ),
  );
}

/** A letter, a class list or a table of figures. */
function isNoList({ rows, entries, isHeaded, isFixed }: ListTable): boolean {
  if (
    isHeaded === true ||
    isFixed === true ||
    isCards(rows) ||
    rows.some(({ cells }) => cells.some((cell) => hasSum(cell) || cell.includes("[picture]")))
  )
    return false;
  if (rows.slice(0, 10).some(isRosterHeader)) return true;
  const tried = entries.filter(({ kind }) => kind !== "skipped");
  const asking = new Set(rows.filter(({ cells }) => cells.some(asks)).map(({ number }) => number));
  return 10 * itemsOf(tried).length <= tried.length && !isMostly(tried, ({ row }) => asking.has(row));
}

export async function readListFile(
  bytes: Uint8Array,
  instructions: Instructions = {},
): Promise<Outcome<Reading>> {
  const text = textUnlessWorkbook(bytes, "list", instructions.encoding);
  if (!text.ok) return text;
  const tables =
    text.value === undefined ? await sheetsIn(bytes, instructions) : await tablesIn(text.value, instructions);
  if (!tables.ok) return tables;
  return !saysAnything(instructions) && tables.value.every(isNoList) ? NO_LIST : readingOf(tables.value);
}
