// The questions that one row holds, once it is known what each column is.
import { isNumber } from "../../arithmetic/reading/numbers.ts";
import { readQuestion, type Context } from "../../arithmetic/reading/question.ts";
import type { DecimalMark } from "../../arithmetic/reading/tokens.ts";
import type { Understood } from "../../arithmetic/reading/understood.ts";
import { message } from "../../core/message.ts";
import { quote, refuse, type Outcome } from "../../core/outcome.ts";
import { LONGEST_CELL } from "../encodings/table.ts";
import { hasSum, isDate, isSheetError, undecorated } from "./cells/cells.ts";
import { clozeQuestions, isCloze } from "./cells/cloze.ts";
import { cannotAsk } from "./formats/quiz.ts";
import { pairsOf, placesOf, type Layout, type ListColumn, type Pair } from "./layout/layout.ts";
import { choicesIn, markedChoice } from "./layout/answer-keys.ts";

type ReadQuestions = readonly Outcome<Understood>[];

function readPair(question: string, answer: string, context: Context): Outcome<Understood> {
  // "When did the war end?" may well have a date for its answer, while a sum cannot.
  const date = [question, ...(/\b(?:when|date|day)\b/i.test(question) ? [] : [answer])].find(isDate);
  if (date)
    return refuse(
      message(
        "{date} is a date. A spreadsheet makes one of 7-3 or 3/4: format the cell as text, and type it again.",
        { date: quote(date) },
      ),
    );
  const error = [question, ...(hasSum(question) ? [] : [answer])].find(isSheetError);
  if (error)
    return refuse(
      // For translators: “It” is a cell, and {error} is a code such as #NAME?
      message(
        "The spreadsheet took it for a formula, and gave {error}: format the cell as text, and type it again.",
        { error },
      ),
    );
  if (!question) return refuse(message("The answer {answer} has no question.", { answer: quote(answer) }));
  // A picture on the back of a card only decorates its answer.
  return readQuestion(
    question,
    context.choices?.length ? answer : answer.replace(/ ?\[picture\]/g, "").trim() || answer,
    context,
  );
}

export function readCell(cell: string, usual: DecimalMark | undefined): ReadQuestions {
  if (!isCloze(cell)) return [readPair(undecorated(cell), "", { usual })];
  return clozeQuestions(cell).map((card) => (card.ok ? readPair(...card.value, { usual }) : card));
}

const TYPED_TYPE = /^(?:typing|fill.?in|short)/i;
const UNASKABLE_TYPE =
  /^(?:open.?(?:ended)?|essay|poll|draw(?:ing)?|match(?:ing)?|(?:re)?order(?:ing)?|categori[sz]e|word.?cloud|(?:audio|video)(?: response)?|slide|graph(?:ing)?|label(?:l?ing)?|hotspot|drag.*)$/i;

function readColumns(
  cells: readonly string[],
  pair: Pair,
  { columns, choices: places, correct = "value" }: Layout,
  usual: DecimalMark | undefined,
): ReadQuestions {
  const cellsOf = (column: ListColumn): readonly string[] =>
    placesOf(column, columns)
      .map((at) => cells[at] ?? "")
      .filter(Boolean);
  const [asked = "", key = ""] = [cells[pair.question], cells[pair.answer ?? -1]];
  const question = undecorated(asked);
  const choices = choicesIn(cells, places);
  const filled = choices.filter(Boolean);
  if (!question && !key && filled.length === 0) return [];
  if (isCloze(asked)) return readCell(asked, usual);
  // What stands before a cloze note says how to fill it in.
  if (isCloze(key)) return readCell(`${question} ${key}`.trim(), usual);

  // Blooket has no heading over the cell that makes a question a typed one.
  const [type = cells.find((cell, at) => cell === "typing" && (columns[at] ?? "ignore") === "ignore") ?? ""] =
    cellsOf("type");
  if (UNASKABLE_TYPE.test(type)) return [refuse(cannotAsk(type).why)];
  if (cellsOf("picture").some((cell) => /[./]/.test(cell)))
    return [
      refuse(
        message("It has a picture, which the games cannot show. If it can do without, empty that cell."),
      ),
    ];
  if (TYPED_TYPE.test(type) && filled.length > 0) return [readPair(question, filled.join(" | "), { usual })];

  const wrong = columns.includes("wrong") ? choicesIn(cells, placesOf("wrong", columns)).filter(Boolean) : [];
  // In order, or the right one would always stand first.
  if (wrong.length > 0 && key)
    return [readPair(question, key, { usual, choices: [key, ...wrong].sort(inOrder) })];
  const [unit] = cellsOf("unit");
  if (filled.length === 0)
    return [readPair(question, unit && isNumber(key) ? `${key} ${unit}` : key, { usual })];
  if (!key) return [readPair(question, "", { usual, choices: filled })];
  const answer = markedChoice(key, choices, correct);
  return [
    answer.ok
      ? readPair(question, answer.value, { usual, choices: filled.length > 1 ? filled : [] })
      : answer,
  ];
}

const inOrder = new Intl.Collator("en", { numeric: true }).compare;

/** Whole questions in cells that no column accounts for. */
function strays(
  cells: readonly string[],
  { columns, header }: Layout,
  usual: DecimalMark | undefined,
): ReadQuestions {
  return cells
    .filter((cell, at) => header === 0 && (columns[at] ?? "ignore") === "ignore" && hasSum(cell))
    .flatMap((cell) => readCell(cell, usual))
    .filter((outcome) => outcome.ok);
}

/** None for a row that holds only a question's number, or cells that are ignored. */
export function questionsIn(
  cells: readonly string[],
  layout: Layout,
  usual: DecimalMark | undefined,
): ReadQuestions {
  const [only = "", another] = cells.filter(Boolean);
  if (cells.some((cell, at) => cell.length >= LONGEST_CELL && layout.columns[at] === "choice"))
    return [refuse(message("Its choices are too long to show."))];
  if (another === undefined) {
    const column = layout.columns[cells.indexOf(only)];
    if (/^\d+[.)]$/.test(only) || (/^\d+$/.test(only) && column !== "question" && column !== "answer"))
      return [];
    if (column !== "answer" || !isNumber(only)) return readCell(only, usual);
  }
  return [
    ...pairsOf(layout.columns).flatMap((pair) => readColumns(cells, pair, layout, usual)),
    ...strays(cells, layout, usual),
  ];
}
