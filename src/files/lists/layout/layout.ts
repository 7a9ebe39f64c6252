import type { Doubt } from "../../tables/account.ts";
import type { AnswerKeyStyle } from "../../tables/instructions.ts";

/** Beside `wrong` choices the answer is one more, as in Gimkit. `type` and `picture` are as in Quizizz. */
export const LIST_COLUMNS = [
  "question",
  "answer",
  "choice",
  "wrong",
  "unit",
  "type",
  "picture",
  "ignore",
] as const;
export type ListColumn = (typeof LIST_COLUMNS)[number];

export interface Layout {
  /** The row of the headings, or 0. All above it is titles. */
  readonly header: number;
  readonly columns: readonly ListColumn[];
  /** The columns of choices, in the order in which their headings count them. */
  readonly choices: readonly number[];
  readonly correct?: AnswerKeyStyle | undefined;
  readonly doubt?: Doubt | undefined;
  /** Its headings are known ones. */
  readonly isHeaded?: boolean;
}

export function placesOf(
  wanted: ListColumn,
  columns: readonly (ListColumn | undefined)[],
): readonly number[] {
  return columns.flatMap((column, at) => (column === wanted ? [at] : []));
}

export interface Pair {
  readonly question: number;
  readonly answer: number | undefined;
}

/** A worksheet may have several questions side by side. Each takes the answer that is next to it. */
export function pairsOf(columns: readonly ListColumn[]): readonly Pair[] {
  const [questions, answers] = [placesOf("question", columns), placesOf("answer", columns)];
  if (questions.length === answers.length)
    return questions.map((question, at) => ({ question, answer: answers[at] }));
  return questions.map((question, at) => ({
    question,
    answer: answers.find(
      (answer) => questions.length === 1 || (answer > question && answer < (questions[at + 1] ?? Infinity)),
    ),
  }));
}
