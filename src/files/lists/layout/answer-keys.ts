// How a table of choices says which one is right.
import { choiceNamed } from "../../../arithmetic/answers/judge.ts";
import { isNumber } from "../../../arithmetic/reading/numbers.ts";
import { readQuestion } from "../../../arithmetic/reading/question.ts";
import { message } from "../../../core/message.ts";
import { accept, quote, refuse, type Outcome } from "../../../core/outcome.ts";
import type { Row } from "../../encodings/table.ts";
import { ANSWER_KEY_STYLES, type AnswerKeyStyle } from "../../tables/instructions.ts";
import { SEVERAL_RIGHT } from "../formats/quiz.ts";

/** `6|8|10`, `6; 8; 10`, `6, 8, 10` or `["6", "8", "10"]`. */
export function choicesInCell(cell: string): readonly string[] {
  const [, quoted] = /^\[ ?(["'].*["']) ?\]$/.exec(cell) ?? [];
  if (quoted) return quoted.slice(1, -1).split(/["'] ?, ?["']/);
  const bare = cell.replace(/^\[(.*)\]$/, "$1");
  const between = [/\|/, /;/, /,? (?=[B-F]\) )/, /, /, /,/].find((mark) => mark.test(bare));
  return (between ? bare.split(between) : [bare]).map((choice) => choice.trim());
}

/** Empty ones keep their places, since the answer may count them. "A) 5" loses its letter. */
export function choicesIn(cells: readonly string[], places: readonly number[]): readonly string[] {
  const all = places.map((at) => cells[at] ?? "");
  const choices = all.length === 1 ? choicesInCell(all[0] ?? "") : all;
  const isLettered = choices.every(
    (choice, at) => !choice || (/^[a-h][.)] /i.test(choice) && parseInt(choice.charAt(0), 36) === at + 10),
  );
  return isLettered ? choices.map((choice) => choice.slice(3)) : choices;
}

function placesMarked(key: string, way: AnswerKeyStyle): readonly number[] | undefined {
  if (way === "value") return undefined;
  const marks = key
    .replace(/\b(?:option|answer|choice)[ _]?/gi, "")
    .split(/[,;.|()& ]+/)
    .filter(Boolean);
  const pattern = way === "letter" ? /^[a-h]$/i : /^\d$/;
  if (marks.length === 0 || !marks.every((mark) => pattern.test(mark))) return undefined;
  return marks.map((mark) => parseInt(mark, 36) - { letter: 10, position: 1, index: 0 }[way]);
}

function byValue(key: string, choices: readonly string[]): string | undefined {
  const filled = choices.filter(Boolean);
  const [, letter = "", rest] = /^([a-h])[.)] (.+)/i.exec(key) ?? [];
  if (filled.includes(key)) return key;
  if (rest && choices[parseInt(letter, 36) - 10] === rest) return rest;
  return /^[a-f][.)]?$/i.test(key)
    ? undefined
    : choiceNamed({ kind: "choice", choices: filled, right: "" }, key);
}

/** Among letters, "True" or a choice that is written out can mean nothing else. Among positions, 12 could. */
function writtenOut(key: string, choices: readonly string[], way: AnswerKeyStyle): string | undefined {
  return way === "value" || /\p{L}{2}/u.test(key) ? byValue(key, choices) : undefined;
}

export function markedChoice(key: string, choices: readonly string[], way: AnswerKeyStyle): Outcome<string> {
  const places = placesMarked(key, way);
  if (!places) {
    const value = writtenOut(key, choices, way);
    return value
      ? accept(value)
      : refuse(message("Its answer, {answer}, names none of its choices.", { answer: quote(key) }));
  }
  const [only, another] = new Set(places.map((at) => choices[at] ?? ""));
  if (another !== undefined) return refuse(SEVERAL_RIGHT);
  return only
    ? accept(only)
    : // For translators: “It” is a row, and {answer} is the letter or number of a choice.
      refuse(message("It marks answer {answer} as right, but that one is empty.", { answer: key }));
}

export interface QuizColumns {
  readonly question: number;
  readonly answer: number;
  readonly choices: readonly number[];
}

export interface AnswerKeyFit {
  /** Those that explain the most rows. There are several only where they give different answers. */
  readonly ways: readonly AnswerKeyStyle[];
  /** The share of the rows that they explain. */
  readonly share: number;
}

/** A way explains a row if it names one of its choices, and no sum in the question says otherwise. */
export function waysThatFit(rows: readonly Row[], columns: QuizColumns): AnswerKeyFit {
  const marked = rows
    .map(({ cells }) => ({
      question: cells[columns.question] ?? "",
      key: cells[columns.answer] ?? "",
      choices: choicesIn(cells, columns.choices),
    }))
    .filter(({ key, choices }) => key && choices.some(Boolean));
  const readings = ANSWER_KEY_STYLES.map((way) => ({
    way,
    answers: marked.map(({ key, choices }) => {
      const places = placesMarked(key, way);
      if (!places) return writtenOut(key, choices, way);
      return places.every((at) => choices[at]) ? choices[places[0] ?? 0] : undefined;
    }),
  }));
  const possible = readings.filter(({ answers }) => answers.some(Boolean));
  const scored = possible.map(({ way, answers }) => ({
    way,
    all: answers.join("\n"),
    explained: marked.filter(
      ({ question, choices }, at) =>
        answers[at] && !(possible.length > 1 && isRefuted(question, answers[at], choices)),
    ).length,
  }));
  const most = Math.max(0, ...scored.map(({ explained }) => explained));
  const best = scored.filter(({ explained }) => explained === most);
  const distinct = best.filter(({ all }, at) => best.findIndex((other) => other.all === all) === at);
  return { ways: distinct.map(({ way }) => way), share: most / Math.max(1, marked.length) };
}

function isRefuted(question: string, answer: string, choices: readonly string[]): boolean {
  const worked = /\d/.test(question) ? readQuestion(question, "", { choices }) : undefined;
  return worked?.ok === true && worked.value.answer !== answer;
}

const COUNTING = /index|idx|number|letter|position|#/i;

/** People count from 1, so counting from 0 is left only where a 0 shows it or the heading hints at it. */
export function likelyWays({ ways }: AnswerKeyFit, heading: string): readonly AnswerKeyStyle[] {
  const counted = ways.filter((way) => way !== "value");
  const named = COUNTING.test(heading) && counted.length > 0 ? counted : ways;
  if (/\b(?:text|value)\b/i.test(heading)) return ["value"];
  return named.includes("position") && !/index|idx/i.test(heading)
    ? named.filter((way) => way !== "index")
    : named;
}

/** An answer that is never among the choices may be the one right choice, and a small number only by chance. */
export function mayBeWrongOnes(
  { share }: AnswerKeyFit,
  { answer, choices }: QuizColumns,
  header: Row | undefined,
  rows: readonly Row[],
): boolean {
  if (!header || COUNTING.test(header.cells[answer] ?? "")) return false;
  const isApart = rows.every(({ cells }) => !choicesIn(cells, choices).includes(cells[answer] ?? ""));
  const isNumeric = rows.some(({ cells }) => choicesIn(cells, choices).some(isNumber));
  return (
    isApart && isNumeric && (share < 0.5 || (answer < Math.min(...choices) && (share < 1 || rows.length < 4)))
  );
}
