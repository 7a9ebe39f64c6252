import { message, type Message } from "../../../core/message.ts";
import type { Row } from "../../encodings/table.ts";
import type { Doubt } from "../../tables/account.ts";
import { columnsOf, filledCells, isMostly, SAMPLE, wordCount } from "../../tables/columns.ts";
import type { TableInstructions, AnswerKeyStyle } from "../../tables/instructions.ts";
import { asks, hasSum, isDate, isSheetError } from "../cells/cells.ts";
import { columnsFrom, isFigure } from "./evidence.ts";
import { choicesInTurn, headedColumns, isHeader, isQuizTemplate } from "./headings.ts";
import { LIST_COLUMNS, placesOf, type Layout, type ListColumn } from "./layout.ts";
import { likelyWays, mayBeWrongOnes, waysThatFit } from "./answer-keys.ts";

const FORM_FIELD = /^(?:title|name|class|teacher|date|subject|topic|week|year|grade|unit|set|school)\b|:$/i;

function knownHeader(rows: readonly Row[]): Row | undefined {
  // Among opposites, "front, back" is one more pair.
  const isPair = (row: Row): boolean =>
    filledCells(row).length === 2 &&
    !/question|answer/i.test(row.cells.join()) &&
    !FORM_FIELD.test(filledCells(row)[0] ?? "");
  for (const [index, row] of rows.slice(0, SAMPLE).entries()) {
    if (isHeader(row))
      return isPair(row) && index > 0 && rows.slice(0, index).every(isPair) ? undefined : row;
    if (row.cells.some(hasSum)) break;
  }
  return undefined;
}

const LANGUAGE =
  /^(?:english|french|german|spanish|italian|dutch|latin|welsh|deutsch|englisch|français|anglais|español|inglés)$/i;

/** Headings are short, ask nothing, and differ from what stands under them. Undefined where they do not differ. */
function isUnknownHeader(first: Row, below: readonly Row[]): boolean | undefined {
  const cells = filledCells(first);
  const isData = (cell: string): boolean =>
    isFigure(cell) || hasSum(cell) || asks(cell) || isDate(cell) || isSheetError(cell) || wordCount(cell) > 2;
  const isNamed = headedColumns(first).some((column) => column === "question" || column === "answer");
  if (
    isNamed &&
    cells.length > 2 &&
    !cells.some((cell) => isFigure(cell) || asks(cell) || /^[A-F]$/.test(cell))
  )
    return true;
  if (cells.some(isData) || below.length === 0) return false;
  if (isNamed || cells.every((cell) => LANGUAGE.test(cell))) return true;
  const columns = columnsOf(below).filter((_, at) => first.cells[at]);
  const isSmall = (cell: string): boolean => /^\p{Ll}/u.test(cell);
  const hasColumnOf = (holds: (cell: string) => boolean): boolean =>
    columns.some((column) => isMostly(column, holds));
  if (hasColumnOf((cell) => isFigure(cell) || hasSum(cell) || /^[A-F]$/.test(cell))) return true;
  // "Red planet" is short beside the other questions, and may still be one.
  if (hasColumnOf(isData)) return cells.every((cell) => wordCount(cell) === 1) || undefined;
  if (cells.some(isSmall)) return false;
  return hasColumnOf(isSmall) || undefined;
}

/** A heading "Question" over 1, 2, 3 names the question's number, and a definition that is too long to type is asked. */
function corrected(
  known: readonly (ListColumn | undefined)[],
  header: Row,
  body: readonly Row[],
): readonly (ListColumn | undefined)[] {
  const cells = columnsOf(body);
  const [question = -1] = placesOf("question", known);
  const [answer = -1] = placesOf("answer", known);
  const isDefined =
    /^terms?$/i.test(header.cells[question] ?? "") &&
    isMostly(cells[answer] ?? [], (cell) => wordCount(cell) > 3) &&
    isMostly(cells[question] ?? [], (cell) => wordCount(cell) <= 3);
  if (isDefined) return known.with(question, "answer").with(answer, "question");
  const hasOtherWords = cells.some(
    (column, at) => at !== question && (known[at] ?? "question") === "question" && column.length > 0,
  );
  return known.map((column, at) =>
    column === "question" &&
    hasOtherWords &&
    cells[at]?.length &&
    cells[at].every((cell) => /^\d+[.)]?$/.test(cell))
      ? "ignore"
      : column,
  );
}

const WRONG_ONES_DOUBT: Doubt = {
  about: "columns",
  question: message(
    "Do the right answers give the position of a choice, or are the other columns wrong answers? Choose what each column holds.",
  ),
};

/** The ways come in the order of `ANSWER_KEY_STYLES`. */
function whichOfWays(first: AnswerKeyStyle, second: AnswerKeyStyle): Message {
  switch (`${first} or ${second}`) {
    case "value or letter":
      return message(
        "The column of right answers could hold the answer itself or a letter. Choose which it is.",
      );
    case "value or position":
      // For translators: A position from 1 is the number of the right choice, counting from 1.
      return message(
        "The column of right answers could hold the answer itself or a position from 1. Choose which it is.",
      );
    case "value or index":
      return message(
        "The column of right answers could hold the answer itself or a position from 0. Choose which it is.",
      );
    case "letter or position":
      return message(
        "The column of right answers could hold a letter or a position from 1. Choose which it is.",
      );
    case "letter or index":
      return message(
        "The column of right answers could hold a letter or a position from 0. Choose which it is.",
      );
    default:
      return message(
        "The column of right answers could hold a position from 1 or a position from 0. Choose which it is.",
      );
  }
}

function marking(
  columns: readonly ListColumn[],
  header: Row | undefined,
  body: readonly Row[],
): Pick<Layout, "correct" | "doubt"> {
  const [[question = 0], [answer], choices] = [
    placesOf("question", columns),
    placesOf("answer", columns),
    choicesInTurn(columns, header),
  ];
  if (choices.length === 0 || answer === undefined) return {};
  const fit = waysThatFit(body, { question, answer, choices });
  const isByPosition =
    header &&
    isQuizTemplate(header) &&
    (fit.ways.includes("position") ||
      (fit.share < 1 && !fit.ways.includes("letter") && !fit.ways.includes("value")));
  const [correct = "value", other] = isByPosition
    ? (["position"] as const)
    : likelyWays(fit, header?.cells[answer] ?? "");
  const isCounted = (correct === "position" || correct === "index") && !isByPosition;
  if (isCounted && mayBeWrongOnes(fit, { question, answer, choices }, header, body))
    return { correct, doubt: WRONG_ONES_DOUBT };
  if (!other) return { correct };
  return { correct, doubt: { about: "correct", question: whichOfWays(correct, other) } };
}

export function layoutOf(all: readonly Row[], told: TableInstructions): Layout {
  const rows = all.filter((row) => filledCells(row).length > 1 && !row.remark);
  const known =
    told.header === undefined ? knownHeader(rows) : all.find(({ number }) => number === told.header);
  const [first] = rows;
  const followsQuestions = all.some(
    ({ number, cells }) =>
      number < (first?.number ?? 0) && cells.some((cell) => asks(cell) || /\d ?[+×*] ?\d/.test(cell)),
  );
  const isFirstHeader =
    known || told.header !== undefined || !first || followsQuestions
      ? false
      : isUnknownHeader(first, rows.slice(1, SAMPLE));
  const header = known ?? (isFirstHeader === false ? undefined : first);
  const body = rows.filter(({ number }) => number > (header?.number ?? 0));
  const sample = body.slice(0, SAMPLE);

  const chosen = told.columns?.map((column) => LIST_COLUMNS.find((one) => one === column) ?? "ignore");
  const { columns, doubt } = chosen
    ? { columns: chosen, doubt: undefined }
    : columnsFrom(sample, header ? corrected(headedColumns(header), header, sample) : []);
  const marked = told.correct ? { correct: told.correct } : marking(columns, header, body);
  const headerDoubt: Doubt | undefined =
    isFirstHeader === undefined
      ? {
          about: "header",
          question: message("Is row {row} a heading or a question? Choose which it is.", {
            row: first?.number ?? 1,
          }),
        }
      : undefined;
  return {
    header: header?.number ?? 0,
    columns,
    choices: choicesInTurn(columns, header),
    correct: marked.correct,
    doubt: doubt ?? (chosen && marked.doubt === WRONG_ONES_DOUBT ? undefined : marked.doubt) ?? headerDoubt,
    isHeaded: known !== undefined,
  };
}
