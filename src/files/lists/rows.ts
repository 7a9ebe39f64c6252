import {
  hasWords,
  isNumber,
  readQuestion,
  type Mark,
  type Understood,
} from "../../arithmetic/reading/question.ts";
import { accept, quote, refuse, type Outcome } from "../../core/outcome.ts";
import type { Row } from "../table.ts";
import { isDate, rejoined, usualMark, withoutCounter } from "./cells.ts";
import { isHeader, layoutOf, type Columns } from "./columns.ts";

/** What became of one question. */
export interface Entry {
  readonly row: number;
  readonly outcome: Outcome<Understood>;
  /** The answer had a cell of its own. */
  readonly isKeyed: boolean;
}

export interface Table {
  readonly title: string;
  readonly hasHeader: boolean;
  readonly entries: readonly Entry[];
}

/** A quiz names its right choice by number or letter. */
function answerIn(cells: readonly string[], { answer, choices }: Columns): Outcome<string> {
  const cell = cells[answer ?? -1] ?? "";
  if (choices.length === 0 || !/^[1-6a-f](?:[,;. ]+[1-6a-f])*$/i.test(cell)) return accept(cell);
  const picks = cell.split(/[,;. ]+/).map((one) => Number(one) || parseInt(one, 36) - 9);
  const answers = new Set(picks.map((one) => cells[choices[one - 1] ?? -1] ?? ""));
  const [only = ""] = answers;
  if (answers.size > 1) return refuse("It has several right answers, and the game takes one. Mark just one.");
  return only ? accept(only) : refuse(`It marks answer ${cell} as right, but that one is empty.`);
}

function readPair(question: string, answer: string, mark: Mark | undefined): Outcome<Understood> {
  const date = [question, answer].find(isDate);
  if (date)
    return refuse(
      `${quote(date)} is a date. A spreadsheet makes one of 7-3 or 3/4: format the cell as text, and type it again.`,
    );
  return question
    ? readQuestion(question, answer, mark)
    : refuse(`The answer ${quote(answer)} has no question.`);
}

function entriesOf({ number, cells }: Row, layout: readonly Columns[], mark: Mark | undefined): Entry[] {
  const filled = cells.filter(Boolean);
  const [only = ""] = filled;
  if (filled.length === 1) {
    const isAside = layout.every(
      ({ question, answer }) => cells[question] !== only && cells[answer ?? -1] !== only,
    );
    const isCounter = /^\d+[.)]$/.test(only) || (isAside && /^\d+$/.test(only));
    const isAnswer = isNumber(only) && layout.some(({ answer }) => cells[answer ?? -1] === only);
    if (isCounter) return [];
    if (!isAnswer)
      return [{ row: number, outcome: readPair(withoutCounter(only), "", mark), isKeyed: false }];
  }
  return layout.flatMap((columns) => {
    const question = withoutCounter(cells[columns.question] ?? "");
    const answer = answerIn(cells, columns);
    if (!answer.ok) return [{ row: number, outcome: answer, isKeyed: true }];
    if (!question && !answer.value) return [];
    return [{ row: number, outcome: readPair(question, answer.value, mark), isKeyed: answer.value !== "" }];
  });
}

/** Words that ask nothing. Before the first question that includes a header in any language. */
function isCaption({ cells }: Row, isLeading: boolean, followsGap: boolean): boolean {
  const filled = cells.filter(Boolean);
  const text = filled.join(" ");
  if (!/[\p{L}\p{N}]/u.test(text) || text.startsWith("#")) return true;
  if (!hasWords(text) || text.endsWith("?") || /\d ?[+×*x÷=] ?\d|= ?\S/.test(text) || filled.some(isDate))
    return false;
  if (filled.length === 1) return isLeading || followsGap || text.endsWith(":");
  return isLeading && !filled.some(isNumber) && filled.every((cell) => cell.split(" ").length <= 2);
}

export function readRows(given: readonly Row[]): Table {
  const rows = given.map(rejoined);
  const { header, columns } = layoutOf(rows);
  const mark = usualMark(rows);
  const entries: Entry[] = [];
  let title = "";
  for (const [index, row] of rows.entries()) {
    if (row.number === header || !row.cells.some(Boolean)) continue;
    const found = row.number < header || row.cells[0]?.startsWith("# ") ? [] : entriesOf(row, columns, mark);
    const followsGap = !rows[index - 1]?.cells.some(Boolean);
    const isRead = found.some(({ outcome }) => outcome.ok);
    if (isRead || !(row.number < header || isHeader(row) || isCaption(row, entries.length === 0, followsGap)))
      entries.push(...found);
    else if (entries.length === 0 && (row.number < header || row.cells.filter(Boolean).length === 1))
      title ||= row.cells.filter(Boolean).join(", ").replace(/^#+ ?/, "");
  }
  return { title, hasHeader: header > 0, entries };
}
