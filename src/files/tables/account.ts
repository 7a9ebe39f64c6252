// What became of a file. Every row that is not empty is read, a problem, or skipped for a reason.
import { message, type Message } from "../../core/message.ts";
import { quote } from "../../core/outcome.ts";
import { isFilled, type Remark, type Row } from "../encodings/table.ts";
import type { NameOrder, Separator, AnswerKeyStyle } from "./instructions.ts";

export type Entry<Item> = { readonly row: number } & (
  Remark | { readonly kind: "read"; readonly item: Item }
);

/** What the evidence did not settle. Nothing is taken from a table until someone has. */
export interface Doubt {
  readonly about: "columns" | "header" | "correct" | "order" | "separator" | "roles";
  readonly question: Message;
}

/** One sheet or text, with how it was taken. */
export interface Table<Item> {
  /** Its sheet's, or "". */
  readonly name: string;
  readonly rows: readonly Row[];
  /** The row of the headings, or 0. */
  readonly header: number;
  /** What each column holds. */
  readonly columns: readonly string[];
  readonly entries: readonly Entry<Item>[];
  readonly separator?: Separator | undefined;
  readonly correct?: AnswerKeyStyle | undefined;
  readonly order?: NameOrder | undefined;
  readonly doubt?: Doubt | undefined;
  /** Its format says what its columns are, so there is nothing to choose. */
  readonly isFixed?: boolean;
}

export interface Problem {
  /** 0 for the file as a whole. */
  readonly row: number;
  /** It begins with the place: "Row 7: …". */
  readonly message: Message;
}

export interface Account<Item> {
  readonly tables: readonly Table<Item>[];
  readonly problems: readonly Problem[];
  readonly skipped: readonly { readonly row: number; readonly why: Message }[];
}

export const SKIPPED = {
  // For translators: “It” is a row of a file that was skipped.
  header: message("It holds the headings."),
  // For translators: “It” is a row of a file that was skipped.
  title: message("It is a title or a note."),
  // For translators: “It” is a row of a file that was skipped.
  setting: message("It is a setting of the file."),
  // For translators: “It” is a row of a file, which is not read until the teacher has answered a question.
  waiting: message("It waits for your choice."),
} as const;

export function skip<Item>(row: number, why: Message): Entry<Item> {
  return { row, kind: "skipped", why };
}

export function skipAll<Item>(rows: readonly Row[], why: Message): readonly Entry<Item>[] {
  return rows.filter(isFilled).map(({ number }) => skip(number, why));
}

export function itemsOf<Item>(entries: readonly Entry<Item>[]): readonly (Item & { readonly row: number })[] {
  return entries.flatMap((entry) => (entry.kind === "read" ? [{ ...entry.item, row: entry.row }] : []));
}

export function accountOf<Item>(tables: readonly Table<Item>[]): Account<Item> {
  const isSeveral = tables.length > 1;
  const ofSheet = (name: string, problem: Message): Message =>
    // For translators: A sheet of a spreadsheet, and then a whole sentence about it.
    isSeveral ? message("Sheet {sheet}: {problem}", { sheet: quote(name), problem }) : problem;
  const ofRow = (name: string, row: number, problem: Message): Message =>
    isSeveral
      ? message("Sheet {sheet}, row {row}: {problem}", { sheet: quote(name), row, problem })
      : // For translators: A row of a file, and then a whole sentence, in which “it” is that row or its question.
        message("Row {row}: {problem}", { row, problem });
  const problemsOf = ({ name, entries, doubt }: Table<Item>): Problem[] => [
    ...(doubt ? [{ row: 0, message: ofSheet(name, doubt.question) }] : []),
    ...entries.flatMap((entry) => {
      if (entry.kind !== "problem" && entry.kind !== "warning") return [];
      return [{ row: entry.row, message: ofRow(name, entry.row, entry.why) }];
    }),
  ];
  return {
    tables,
    problems: tables.flatMap(problemsOf),
    skipped: tables.flatMap(({ entries }) =>
      entries.flatMap((entry) => (entry.kind === "skipped" ? [{ row: entry.row, why: entry.why }] : [])),
    ),
  };
}
