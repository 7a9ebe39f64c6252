// Formats that say which part of a question is which. Each question becomes a row: its words, its answer, its choices.
import { message, type Message } from "../../../core/message.ts";
import { cellOf, type Remark, type Row } from "../../encodings/table.ts";
import type { AnswerKeyStyle } from "../../tables/instructions.ts";

export interface Quiz {
  readonly title: string;
  readonly rows: readonly Row[];
  readonly correct: AnswerKeyStyle;
}

export interface Option {
  readonly text: string;
  /** The share of the marks that it earns, in per cent. */
  readonly credit: number;
}

export function quizRow(number: number, cells: readonly string[], remark?: Remark): Row {
  return { number, cells: cells.map((cell) => cellOf(cell)), remark };
}

export function problem(why: Message): Remark {
  return { kind: "problem", why };
}

export const SEVERAL_RIGHT = message("It has several right answers, and the game takes one. Mark just one.");
export const SEVERAL_NUMBERS = problem(
  message("It takes several numbers, and the game takes one. Give that one."),
);
export const NONE_RIGHT = problem(
  message("None of its answers earns full marks. Give the one that is right."),
);
export const DESCRIPTION: Remark = {
  kind: "skipped",
  why: message("It is a description, and asks nothing."),
};

export function cannotAsk(type: string): Remark {
  return problem(
    // For translators: {type} is another program’s own word, such as essay.
    message("The games cannot ask a question of the type “{type}”.", { type: type.slice(0, 40) }),
  );
}

export function choiceRow(number: number, question: string, options: readonly Option[]): Row {
  const full = options.filter(({ credit }) => credit >= 100);
  const [right, another] = full.length > 0 ? full : options.filter(({ credit }) => credit > 0);
  const cells = [question, another ? "" : (right?.text ?? ""), ...options.map(({ text }) => text)];
  return quizRow(number, cells, another && problem(SEVERAL_RIGHT));
}

/** In Moodle a star stands for any letters. */
export function shortAnswerRow(number: number, question: string, options: readonly Option[]): Row {
  const right = options.filter(({ credit }) => credit >= 100).map(({ text }) => text.trim());
  if (right.length === 0 && options.length > 0) return quizRow(number, [question], NONE_RIGHT);
  const whole = right.filter((text) => !/(?<!\\)\*/.test(text)).map((text) => text.replaceAll("\\*", "*"));
  const remark =
    whole.length === 0 && right.length > 0
      ? // For translators: In Moodle a star stands for any letters.
        problem(message("Its answer has a * for any letters. Write it out."))
      : undefined;
  return quizRow(number, [question, (remark ? right : whole).join(" | ")], remark);
}

/** Moodle's numbers always have a decimal point. A tolerance matters once it takes in the next number of as many places. */
export function numberRow(
  number: number,
  question: string,
  answer: string,
  tolerance: number,
  unit = "",
): Row {
  const [, places = ""] = /[.,](\d+)$/.exec(answer) ?? [];
  const cells = [question, `${answer}${places.length === 3 ? "0" : ""} ${unit}`];
  const why = message(
    "The file takes any number within {tolerance} of {answer}. Here only {answer} is right.",
    { tolerance, answer },
  );
  return quizRow(
    number,
    cells,
    tolerance >= Number(`1e-${places.length}`) ? { kind: "warning", why } : undefined,
  );
}
