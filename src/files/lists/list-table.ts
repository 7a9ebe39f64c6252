import { LIST_LIMITS } from "../../arithmetic/question-list.ts";
import type { DecimalMark } from "../../arithmetic/reading/tokens.ts";
import type { Understood } from "../../arithmetic/reading/understood.ts";
import { message } from "../../core/message.ts";
import { refuse, type Outcome } from "../../core/outcome.ts";
import { isFilled, type Row } from "../encodings/table.ts";
import { itemsOf, skip, SKIPPED, type Entry, type Table } from "../tables/account.ts";
import { filledCells, SAMPLE } from "../tables/columns.ts";
import { mended, type TableInstructions } from "../tables/instructions.ts";
import { isTitle, skippedUnread, titleAmong, type Place } from "./captions.ts";
import { abbreviationsIn, rejoined, usualMark, withAbbreviationKept } from "./cells/cells.ts";
import { layoutOf } from "./layout/find-layout.ts";
import { headedColumns, isHeader } from "./layout/headings.ts";
import type { Layout } from "./layout/layout.ts";
import { questionsIn, readCell } from "./row-questions.ts";

/** Its entries are those of its likeliest layout, even where that is in doubt. They stop soon after the most that a list may have. */
export interface ListTable extends Table<Understood> {
  readonly title: string;
  readonly isHeaded?: boolean;
}

function entriesOf(
  { number: row, remark }: Row,
  read: readonly Outcome<Understood>[],
): readonly Entry<Understood>[] {
  if (read.length === 0) return [skip(row, message("It holds no question."))];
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
  mark: DecimalMark | undefined,
): readonly Outcome<Understood>[] {
  const shown = questionsIn(cells, layout, mark);
  const held =
    unformatted && shown.some(({ ok }) => !ok) ? questionsIn(unformatted, layout, mark) : undefined;
  return held?.every((outcome) => outcome.ok && outcome.value.key !== "trusted") ? held : shown;
}

const UNCLEAR_CELLS = refuse(
  message("It is not clear which of its cells is which. Write it as a question, then = and its answer."),
);

function isWholeQuestion(row: Row, mark: DecimalMark | undefined): boolean {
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

  const isAsked = (row: Row, at: number): boolean =>
    layout.columns[at] === "question" || filledCells(row).length === 1;
  const abbreviations = abbreviationsIn(rows.flatMap((row) => row.cells.filter((_, at) => isAsked(row, at))));
  const kept = (row: Row): Row => ({
    ...row,
    cells: row.cells.map((cell, at) => (isAsked(row, at) ? withAbbreviationKept(cell, abbreviations) : cell)),
  });

  function entriesFor(row: Row, place: Place): readonly Entry<Understood>[] {
    if (row.remark && row.remark.kind !== "warning") return [{ row: row.number, ...row.remark }];
    const why = skippedUnread(row, place);
    if (why) return [skip(row.number, why)];
    const read =
      isStrayDoubt && filledCells(row).length > 1 ? [UNCLEAR_CELLS] : readRow(kept(row), layout, mark);
    return !read.some(({ ok }) => ok) && isTitle(row, place)
      ? [skip(row.number, SKIPPED.title)]
      : entriesOf(row, read);
  }

  const entries: Entry<Understood>[] = [];
  const titles: Row[] = [];
  let [questions, isLeading] = [0, true];
  for (const [index, row] of rows.entries()) {
    if (questions > LIST_LIMITS.questions) break;
    const own = isFilled(row) ? entriesFor(row, { layout, isLeading, previous: rows[index - 1] }) : [];
    entries.push(...own);
    questions += itemsOf(own).length;
    isLeading &&= own.every(({ kind }) => kind === "skipped");
    if (
      isLeading &&
      !row.remark &&
      own.some((entry) => entry.kind === "skipped" && entry.why === SKIPPED.title)
    )
      titles.push(row);
  }
  return {
    ...layout,
    name,
    rows,
    entries,
    title: titleAmong(titles, rows, layout),
    isFixed: fixed !== undefined,
  };
}
