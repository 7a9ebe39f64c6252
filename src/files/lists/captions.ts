// The rows of a list that are not meant as questions.
import { isInWords } from "../../arithmetic/numbers/notation.ts";
import { isNumber } from "../../arithmetic/reading/numbers.ts";
import type { Message } from "../../core/message.ts";
import { isFilled, type Row } from "../encodings/table.ts";
import { SKIPPED } from "../tables/account.ts";
import { filledCells } from "../tables/columns.ts";
import { asks, hasSum, isDate, isSheetError } from "./cells/cells.ts";
import { isHeader, isQuizTemplate } from "./layout/headings.ts";
import type { Layout } from "./layout/layout.ts";

const COMMENT = /^# /;
const HEADING = /^#|^(?:week|year|class|grade|page|part|section|unit|name|date|score)\b[^=?]*$/i;
const TOTAL = /^(?:(?:grand |sub)?totals?|summe|gesamt):?$/i;
const SCHOOL_YEAR = /^20\d\d ?[-–/] ?(?:20)?\d\d$/;
/** The second row of Quizizz's template. */
const INSTRUCTIONS = /^Text of the question \(required\)/i;

/** Words that ask nothing. */
function isCaption(row: Row, isLeading: boolean, followsGap: boolean): boolean {
  const filled = filledCells(row);
  const text = filled.join(" ");
  if (filled.some(isSheetError) || filled.some(isDate) || text.includes("[picture]")) return false;
  if (!/[\p{L}\p{N}]/u.test(text) || (HEADING.test(text) && (filled.length === 1 || isLeading))) return true;
  if (!isInWords(text) || asks(text) || hasSum(text)) return false;
  return filled.length === 1 && (isLeading || followsGap || text.endsWith(":"));
}

/** Where a row stands. */
export interface Place {
  readonly layout: Layout;
  /** No question or problem has come yet. */
  readonly isLeading: boolean;
  readonly previous: Row | undefined;
}

/** Why a row is skipped whatever it could be read as. */
export function skippedUnread(row: Row, { layout, isLeading }: Place): Message | undefined {
  const [first = "", another] = filledCells(row);
  if (row.number === layout.header || (layout.isHeaded && isHeader(row))) return SKIPPED.header;
  // Above the headings, "Class | 4" is no question.
  const isNote = row.number < layout.header && another !== undefined && !hasSum(first);
  const isComment =
    (COMMENT.test(first) && !(layout.isHeaded && another)) || (isLeading && SCHOOL_YEAR.test(first));
  const isTotal = TOTAL.test(first) && isNumber(another ?? "");
  return isNote || isComment || isTotal || INSTRUCTIONS.test(first) ? SKIPPED.title : undefined;
}

/** Whether a row that gave no question is a title, and so no problem. */
export function isTitle(row: Row, { layout, isLeading, previous }: Place): boolean {
  if (row.number < layout.header) return !row.cells.join().includes("=");
  // Under known headings, a question's cell is a question even if its answer is missing.
  const isQuestionCell =
    layout.isHeaded === true && layout.columns[row.cells.findIndex(Boolean)] === "question";
  const followsGap = !previous || !isFilled(previous);
  return isHeader(row) || isCaption(row, isLeading && !isQuestionCell, followsGap && !isQuestionCell);
}

/** The first of the titles that a list begins with. A template's own is not the list's. */
export function titleAmong(leading: readonly Row[], rows: readonly Row[], { header }: Layout): string {
  const isTemplate = rows.some(
    (row) => row.number <= header && (isQuizTemplate(row) || /template/i.test(row.cells.join())),
  );
  const row = leading.find((one) => one.number < header || filledCells(one).length === 1);
  return row && !isTemplate ? filledCells(row).join(", ").replace(/^#+ ?/, "") : "";
}
