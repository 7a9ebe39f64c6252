import { isInWords } from "../../arithmetic/notation.ts";
import { LIST_LIMITS } from "../../arithmetic/question-list.ts";
import type { Mark } from "../../arithmetic/reading/tokens.ts";
import type { Understood } from "../../arithmetic/reading/understood.ts";
import { refuse, type Outcome } from "../../core/outcome.ts";
import { isFilled, type Row } from "../encodings/table.ts";
import { skip, SKIPPED, type Entry, type Table } from "../tables/account.ts";
import { filledCells, SAMPLE } from "../tables/columns.ts";
import { mended, type TableInstructions } from "../tables/instructions.ts";
import { asks, hasSum, isDate, isSheetError, rejoined, usualMark } from "./cells.ts";
import { layoutOf } from "./layout/find-layout.ts";
import { headedColumns, isHeader, isQuizTemplate } from "./layout/headings.ts";
import type { Layout } from "./layout/layout.ts";
import { questionsIn, readCell } from "./row-questions.ts";

/** Its entries are those of its likeliest layout, even where that is in doubt. They stop soon after the most that a list may have. */
export interface ListTable extends Table<Understood> {
  readonly title: string;
  readonly isHeaded?: boolean;
}

const COMMENT = /^# /;
const HEADING = /^#|^(?:week|year|class|grade|page|part|section|unit|name|date|score)\b[^=?]*$/i;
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

function entriesOf(
  { number: row, remark }: Row,
  read: readonly Outcome<Understood>[],
): readonly Entry<Understood>[] {
  if (read.length === 0) return [skip(row, "It holds no question.")];
  return read.flatMap((outcome): readonly Entry<Understood>[] => {
    if (!outcome.ok) return [{ row, kind: "problem", why: outcome.problem }];
    const why = outcome.value.warning ?? remark?.why;
    return [
      { row, kind: "read", item: outcome.value },
      ...(why ? [{ row, kind: "warning", why } as const] : []),
    ];
  });
}

/** A cell that shows 0.33 for a third is right, if what it holds is. */
function readRow(
  { cells, unformatted }: Row,
  layout: Layout,
  mark: Mark | undefined,
): readonly Outcome<Understood>[] {
  const shown = questionsIn(cells, layout, mark);
  const held =
    unformatted && shown.some(({ ok }) => !ok) ? questionsIn(unformatted, layout, mark) : undefined;
  return held?.every((outcome) => outcome.ok && outcome.value.key !== "trusted") ? held : shown;
}

const UNCLEAR_CELLS = refuse(
  "It is not clear which of its cells is which. Write it as a question, then = and its answer.",
);

function isWholeQuestion(row: Row, mark: Mark | undefined): boolean {
  const [only, another] = filledCells(row);
  return only !== undefined && another === undefined && readCell(only, mark).every(({ ok }) => ok);
}

/** `fixed` is the layout of a format that has only one. */
export function readTable(
  name: string,
  given: readonly Row[],
  told: TableInstructions,
  fixed?: Layout,
): ListTable {
  const hasChoices =
    fixed ?? given.slice(0, SAMPLE).some((row) => isHeader(row) && headedColumns(row).includes("choice"));
  const rows = mended(hasChoices ? given : given.map(rejoined), told);
  const found = fixed ?? layoutOf(rows, told);
  const mark = usualMark(rows);
  // Among typed lines, a few that have cells hold up only themselves.
  const isStrayDoubt =
    found.doubt !== undefined && rows.filter((row) => isWholeQuestion(row, mark)).length > 1;
  const layout = isStrayDoubt ? { ...found, header: 0, doubt: undefined } : found;
  const entries: Entry<Understood>[] = [];
  const isTemplate = rows
    .slice(0, layout.header)
    .some((row) => isQuizTemplate(row) || /template/i.test(row.cells.join()));
  let [title, questions, isLeading] = ["", 0, true];

  function skippedAs(row: Row): string | undefined {
    const [first = "", another] = filledCells(row);
    if (row.number === layout.header || (layout.isHeaded && isHeader(row))) return SKIPPED.header;
    // Above the headings, "Class | 4" is no question.
    const isNote = row.number < layout.header && another !== undefined && !hasSum(first);
    const isComment =
      (COMMENT.test(first) && !(layout.isHeaded && another)) || (isLeading && SCHOOL_YEAR.test(first));
    return isNote || isComment || INSTRUCTIONS.test(first) ? SKIPPED.title : undefined;
  }

  for (const [index, row] of rows.entries()) {
    if (questions > LIST_LIMITS.questions) break;
    if (!isFilled(row)) continue;
    if (row.remark && row.remark.kind !== "warning") {
      entries.push({ row: row.number, ...row.remark });
      continue;
    }
    const filled = filledCells(row);
    const isAbove = row.number < layout.header;
    const known = skippedAs(row);
    const isUnclear = isStrayDoubt && filled.length > 1;
    const read = known ? [] : isUnclear ? [UNCLEAR_CELLS] : readRow(row, layout, mark);
    const good = read.filter(({ ok }) => ok).length;
    // Under known headings, a question's cell is a question even if its answer is missing.
    const isCell =
      layout.isHeaded === true &&
      row.number > layout.header &&
      layout.columns[row.cells.findIndex(Boolean)] === "question";
    const previous = rows[index - 1];
    const followsGap = !isCell && (!previous || !isFilled(previous));
    const isWords =
      good === 0 &&
      ((isAbove && !filled.join().includes("=")) ||
        isHeader(row) ||
        isCaption(row, isLeading && !isCell, followsGap));
    const why = known ?? (isWords ? SKIPPED.title : undefined);
    entries.push(...(why ? [skip<Understood>(row.number, why)] : entriesOf(row, read)));
    if (why === SKIPPED.title && isLeading && (isAbove || filled.length === 1) && !isTemplate)
      title ||= filled.join(", ").replace(/^#+ ?/, "");
    isLeading &&= why !== undefined || read.length === 0;
    questions += good;
  }
  return { ...layout, name, rows, entries, title, isFixed: fixed !== undefined };
}
