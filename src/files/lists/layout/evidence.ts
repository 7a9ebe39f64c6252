// What the cells themselves say about the columns that no known heading names.
import { LONGEST_ANSWER } from "../../../arithmetic/numbers/notation.ts";
import { givenNumber, isNumber } from "../../../arithmetic/reading/numbers.ts";
import { readQuestion } from "../../../arithmetic/reading/question.ts";
import { message, type Message } from "../../../core/message.ts";
import type { Row } from "../../encodings/table.ts";
import type { Doubt } from "../../tables/account.ts";
import { columnLetter, columnsOf, countsUp, isMostly, repeats, wordCount } from "../../tables/columns.ts";
import { isDate, undecorated } from "../cells/cells.ts";
import { isCloze } from "../cells/cloze.ts";
import { choicesAmong, ENOUGH } from "./choice-columns.ts";
import { placesOf, type ListColumn } from "./layout.ts";
import { waysThatFit } from "./answer-keys.ts";

type KnownColumns = readonly (ListColumn | undefined)[];
type Cells = readonly (readonly string[])[];

export interface FoundColumns {
  readonly columns: readonly ListColumn[];
  readonly doubt?: Doubt | undefined;
}

/** With an answer, whether that is the right one. */
function isSum(cell = "", answer = ""): boolean {
  const read =
    /\d/.test(cell) && (answer || !isNumber(cell))
      ? readQuestion(undecorated(cell), answer, { usual: "." })
      : undefined;
  return read?.ok === true && (read.value.key !== "trusted" || (!answer && read.value.kind !== "word"));
}

export function isFigure(cell: string): boolean {
  return givenNumber(cell, ".") !== undefined || /^\d+(?::\d\d| ?r ?\d+)$/i.test(cell);
}

function average(cells: readonly string[], size: (cell: string) => number): number {
  return cells.reduce((sum, cell) => sum + size(cell), 0) / Math.max(1, cells.length);
}

function isSentences(cells: readonly string[]): boolean {
  return average(cells, wordCount) >= 4 || average(cells, ({ length }) => length) > LONGEST_ANSWER;
}

function isAsking(cell: string): boolean {
  return /[\p{L}\d] ?[?？]$/u.test(cell) || isCloze(cell);
}

/** Sums come first, then what ends in a question mark. Of two columns of words, the first asks, unless the second defines it. */
function questionsAmong(open: readonly number[], cells: Cells): readonly number[] {
  const where = (holds: (cell: string) => boolean): readonly number[] =>
    open.filter((at) => isMostly(cells[at] ?? [], holds));
  const asking = where(isAsking);
  const sums = where(isSum);
  if (sums.length > 0 && asking.every((at) => sums.includes(at))) return sums;
  if (asking.length > 0) return asking.slice(0, 1);
  const worded = open.filter(
    (at) => cells[at]?.some((cell) => !isFigure(cell) && !isDate(cell)) && !countsUp(cells[at]),
  );
  const varied = worded.filter((at) => !repeats(cells[at] ?? []));
  const wordiness = (at: number): number =>
    average(cells[at] ?? [], (cell) => (isFigure(cell) ? 0 : wordCount(cell)));
  const [first = open[0] ?? 0, ...others] = varied.length > 0 ? varied : worded;
  const hasFigures = open.some((at) => at > first && isMostly(cells[at] ?? [], isFigure));
  const longer = others.find(
    (at) => wordiness(at) >= 2 * wordiness(first) && wordiness(at) >= (hasFigures ? 2 : 3),
  );
  return [
    wordiness(first) <= 2 && longer !== undefined && !isAnsweredBetween(first, longer, cells)
      ? longer
      : first,
  ];
}

function isAnsweredBetween(first: number, second: number, cells: Cells): boolean {
  return cells.slice(first + 1, second).some((column) => isMostly(column, isFigure) && !countsUp(column));
}

/** The columns that could hold the answers, the likeliest first. One that a sum bears out leaves no other. */
function answersAmong(
  open: readonly number[],
  question: number,
  rows: readonly Row[],
  cells: Cells,
): readonly number[] {
  const column = (at: number): readonly string[] => cells[at] ?? [];
  const right = open.filter((at) => at > question && column(at).length > 0);
  const left = open.filter((at) => at < question && column(at).length > 0).reverse();
  const borneOut = (at: number): number =>
    rows.filter((row) => row.cells[at] && isSum(row.cells[question], row.cells[at])).length;
  const all = [...right, ...left.filter((at) => !countsUp(column(at)))];
  const [proved] = all.length > 1 ? all.filter(borneOut).sort((a, b) => borneOut(b) - borneOut(a)) : [];
  if (proved !== undefined) return [proved];

  const hasOtherFigures = (at: number): boolean =>
    all.some((other) => other !== at && isMostly(column(other), isFigure) && !repeats(column(other)));
  const isLabel = (at: number): boolean => {
    if (isMostly(column(at), (cell) => /^(?:true|false|yes|no)$/i.test(cell))) return false;
    if (!isMostly(column(at), isFigure)) return repeats(column(at)) || isSentences(column(at));
    const isLong = column(at).length > 3;
    return (
      (new Set(column(at)).size === 1 && (isLong || (at !== right[0] && column(at).length > 1))) ||
      (isLong &&
        countsUp(column(at)) &&
        (at !== right[0] || (hasOtherFigures(at) && column(at).at(-1) === String(column(at).length))))
    );
  };
  const likely = all.filter((at) => !isLabel(at));
  const figures = (likely.length > 0 ? likely : all).filter((at) => isMostly(column(at), isFigure));
  const [first] = likely;
  const sure = figures.length === 1 && figures[0] === first ? figures : likely;
  const found = likely.length === 0 ? [...figures, ...right].slice(0, 1) : sure;
  // Sentences beside the questions may be a card's long back, and what follows them only its tags.
  const [next = -1] = right;
  const [best = next] = found;
  if (best <= next || !isSentences(column(next)) || repeats(column(next))) return found;
  return [...new Set(repeats(column(best)) ? [next, ...found] : [...found, next])];
}

/** Where the answer is wrong and another column has the right one, the columns may be choices without a key. */
function rivalsOf(
  answer: number,
  question: number,
  open: readonly number[],
  rows: readonly Row[],
): readonly number[] {
  if (open.length < 2) return [];
  const refuted = rows.filter(({ cells }) => cells[answer] && !isSum(cells[question], cells[answer]));
  return open.filter(
    (at) => at > question && refuted.some(({ cells }) => cells[at] && isSum(cells[question], cells[at])),
  );
}

/** Words beside words, where nothing but their length made these the questions. */
function isByLengthAlone(questions: readonly string[], answers: readonly string[]): boolean {
  return !isMostly(questions, isAsking) && !isMostly(questions, isSum) && !isMostly(answers, isFigure);
}

function listedColumns(places: readonly number[]): string {
  return places.map(columnLetter).join(", ");
}

/** Fills in what `known` leaves open. */
export function columnsFrom(rows: readonly Row[], known: KnownColumns): FoundColumns {
  const cells = columnsOf(rows);
  const columns = Array.from({ length: Math.max(cells.length, known.length) }, (_, at) => known[at]);
  const open = (): readonly number[] => columns.flatMap((column, at) => (column ? [] : [at]));
  const done = (question?: Message): FoundColumns => ({
    columns: columns.map((column) => column ?? "ignore"),
    doubt: question === undefined ? undefined : { about: "columns", question },
  });

  const named = placesOf("question", columns);
  const questions = named.length > 0 ? named : questionsAmong(open(), cells);
  const [question = 0] = questions;
  for (const at of questions) columns[at] = "question";
  const hasChoices = columns.includes("choice") || columns.includes("wrong");
  const answers = placesOf("answer", columns);

  const isAllSums = isMostly(cells[question] ?? [], isSum);
  const quiz =
    questions.length === 1 && !hasChoices
      ? choicesAmong(open(), question, answers.length > 0 ? answers : open(), rows)
      : undefined;
  const isAnswered =
    isAllSums &&
    open().some((at) => rows.every(({ cells: own }) => own[at] && isSum(own[question], own[at])));
  const isPlainSums = quiz !== undefined && isAnswered && !quiz.isCertain;
  if (quiz && !isPlainSums && (quiz.isCertain || answers.length === 0)) {
    for (const at of quiz.choices) columns[at] = "choice";
    columns[quiz.answer] = "answer";
    return done(
      quiz.isCertain
        ? undefined
        : // For translators: {columns} is letters, such as “B, C, D”.
          message("Are the columns {columns} choices? Choose what each column holds.", {
            columns: listedColumns(quiz.choices),
          }),
    );
  }
  if (answers.length > 0) return done();

  if (hasChoices) {
    const choices = placesOf("choice", columns);
    const answer = open().find((at) => waysThatFit(rows, { question, answer: at, choices }).share >= ENOUGH);
    if (answer !== undefined) columns[answer] = "answer";
    return done();
  }

  let unsettled: readonly number[] = [];
  for (const [index, at] of questions.entries()) {
    const own = open().filter(
      (other) => questions.length === 1 || (other > at && other < (questions[index + 1] ?? Infinity)),
    );
    const candidates = answersAmong(own, at, rows, cells);
    const [best] = candidates;
    if (best === undefined) continue;
    columns[best] = "answer";
    const rivals = rivalsOf(best, at, own, rows);
    if (rivals.length > 0) unsettled = [best, ...rivals];
    else if (candidates.length > 1 && !isAllSums) unsettled = candidates;
  }
  if (unsettled.length > 0)
    return done(
      message("The answers could be in any of the columns {columns}. Choose what each column holds.", {
        columns: listedColumns(unsettled.toSorted()),
      }),
    );
  // A definition is easier to ask than to type, but only the teacher knows which way round the cards are meant.
  const [answer = question] = placesOf("answer", columns);
  if (named.length === 0 && answer < question && isByLengthAlone(cells[question] ?? [], cells[answer] ?? []))
    return done(
      message("The questions could be in column {first} or {second}. Choose what each column holds.", {
        first: columnLetter(answer),
        second: columnLetter(question),
      }),
    );
  // Words in front of a question may be its own beginning, cut off at a comma.
  const cutOff = open().find(
    (at) =>
      at < question &&
      known.length === 0 &&
      !isAllSums &&
      average(cells[at] ?? [], wordCount) > 2 &&
      !repeats(cells[at] ?? []),
  );
  return done(
    cutOff === undefined
      ? undefined
      : message("Is column {column} part of the questions? Choose what each column holds.", {
          column: columnLetter(cutOff),
        }),
  );
}
