// The choices of the preview, as flags.
import { inEnglish, oneOf, type Message } from "../../core/message.ts";
import type { Account, Doubt } from "../../files/tables/account.ts";
import {
  NAME_ORDERS,
  SEPARATORS,
  ANSWER_KEY_STYLES,
  type Instructions,
  type Separator,
} from "../../files/tables/instructions.ts";
import { Failure, wrongUsage } from "../system/failure.ts";

export type Flags = Partial<
  Record<"columns" | "header" | "correct" | "order" | "encoding" | "separator" | "sheet" | "roles", string>
> & {
  readonly json?: boolean;
};

function among<Value extends string>(
  flag: string,
  text: string | undefined,
  values: readonly Value[],
): Value | undefined {
  const value = values.find((one) => one === text?.trim().toLowerCase());
  if (text !== undefined && !value)
    throw wrongUsage(`--${flag} takes ${inEnglish(oneOf(values))}, not "${text}".`);
  return value;
}

function headerRow(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const row =
    new Map([
      ["none", 0],
      ["no", 0],
      ["yes", 1],
    ]).get(text) ?? (/^\d+$/.test(text) ? Number(text) : undefined);
  if (row === undefined) throw wrongUsage(`--header takes the number of a row, or none, not "${text}".`);
  return row;
}

function encodingNamed(label: string | undefined): string | undefined {
  try {
    return label === undefined ? undefined : new TextDecoder(label).encoding;
  } catch {
    throw wrongUsage(`There is no encoding called "${label ?? ""}". Try utf-8, windows-1250 or shift_jis.`);
  }
}

/** `needed` are the kinds of column of which there must be one. */
export function instructionsIn(
  flags: Flags,
  kinds: readonly string[],
  needed: readonly string[],
): Instructions {
  const columns = flags.columns
    ?.split(",")
    .map((column) => among("columns", column || "ignore", kinds) ?? "ignore");
  if (columns && !needed.some((kind) => columns.includes(kind)))
    throw wrongUsage(`--columns needs one that is ${inEnglish(oneOf(needed))}.`);
  return {
    columns,
    header: headerRow(flags.header),
    correct: among("correct", flags.correct, ANSWER_KEY_STYLES),
    order: among("order", flags.order, NAME_ORDERS),
    encoding: encodingNamed(flags.encoding),
    separator: among("separator", flags.separator, Object.keys(SEPARATORS) as Separator[]),
    sheet: flags.sheet,
  };
}

interface PrintedAccount {
  readonly problems: readonly { readonly row: number; readonly message: string }[];
  readonly skipped: readonly { readonly row: number; readonly why: string }[];
}

/** With `--json` it first prints the usual shape, in which `what` is empty. */
export function refusedFile(file: string, problem: Message, what: string, { json }: Flags): Failure {
  const message = inEnglish(problem);
  if (json) console.log(JSON.stringify({ [what]: [], problems: [{ row: 0, message }], skipped: [] }));
  return new Failure(`${file}: refused. ${message}`);
}

export function accountInEnglish(account: Account<unknown>, kinds: readonly string[]): PrintedAccount {
  return {
    problems: problemsWithFlags(account, kinds),
    skipped: account.skipped.map(({ row, why }) => ({ row, why: inEnglish(why) })),
  };
}

/** The account's problems, each doubt with the flag that settles it. */
function problemsWithFlags(
  { tables, problems }: Account<unknown>,
  kinds: readonly string[],
): PrintedAccount["problems"] {
  return problems.map(({ row, message }) => {
    const text = inEnglish(message);
    const table = tables.find(({ doubt }) => doubt && text.endsWith(inEnglish(doubt.question)));
    if (!table?.doubt) return { row, message: text };
    const flags: Record<Doubt["about"], string> = {
      columns: `--columns, such as --columns ${table.columns.map((column) => (kinds.includes(column) ? column : "ignore")).join()}`,
      header: `--header ${table.header} or --header none`,
      correct: "--correct value, letter, position (from 1) or index (from 0)",
      order: "--order given-first or --order family-first",
      separator: "--separator comma or --separator none",
      roles: "--roles FILE or --roles none",
    };
    return { row, message: `${text} Use ${flags[table.doubt.about]}.` };
  });
}
