// A comma is also a decimal mark, and a semicolon punctuation, so each way to cut lines is tried and judged by its result.
import { choicesOnLine } from "../../arithmetic/reading/choices.ts";
import type { Understood } from "../../arithmetic/reading/understood.ts";
import { message } from "../../core/message.ts";
import { withoutApostrophe } from "../encodings/csv.ts";
import { rowsOf, TAB, TAB_BETWEEN_WORDS, TABLE_LIMITS, type Row } from "../encodings/table.ts";
import { itemsOf, SKIPPED, type Doubt } from "../tables/account.ts";
import { filledCells, isMostly, wordCount } from "../tables/columns.ts";
import {
  instructionsFor,
  saysAnything,
  SEPARATORS,
  type Instructions,
  type Separator,
  type TableInstructions,
} from "../tables/instructions.ts";
import { isCards, withoutBullets } from "./cells/cells.ts";
import { cutAtCommas, hasOnlyThousands, withUnclearCommas } from "./commas.ts";
import { isSetting, settingsIn, type FileSettings } from "./file-settings.ts";
import { readTable, type ListTable } from "./list-table.ts";

const TRIED: readonly Separator[] = ["semicolon", "comma", "bar", "spaces"];

/** The evidence for one way of cutting. A question counts for more where that gives it an answer. */
const WORTH = { header: 3, "worked out": 1, word: 1.5, trusted: 2, checked: 3 };

/** The second half of a sentence is no answer, though any words could be one. */
function isLikelyWord({ text, answer }: Understood): boolean {
  const isEndOfSentence = /^\p{Ll}.*[.!]$/u.test(text);
  return (
    !isEndOfSentence &&
    wordCount(answer) <= 4 &&
    !/[?=]|\p{L}{2}[.!]$|^\d{3} |^(?:what|how|which|and|but|then|so|or|find|please)\b/iu.test(answer)
  );
}

function isCut(row: Row): boolean {
  return filledCells(row).length > 1;
}

/** Cut in another way, each line of a tall quoted cell could pass for a question, and together outweigh their one row. */
function linesInsideCells(rows: readonly Row[]): number {
  return rows.reduce(
    (sum, row, at) => sum + (isCut(row) ? (rows[at + 1]?.number ?? row.number + 1) - row.number - 1 : 0),
    0,
  );
}

function worth({ isHeaded, entries, rows, separator }: ListTable): number {
  const cutRows = new Set(rows.filter(isCut).map(({ number }) => number));
  const isRegular = isMostly(
    entries.filter(({ kind }) => kind !== "skipped"),
    ({ row }) => cutRows.has(row),
  );
  const points = itemsOf(entries).map((item) => {
    if (item.kind !== "word" || isHeaded || !cutRows.has(item.row) || separator === "tab")
      return WORTH[item.key] + (item.choices ? 1 : 0);
    return isRegular && isLikelyWord(item) ? WORTH.word : -WORTH["worked out"];
  });
  return points.reduce(
    (sum, point) => sum + point,
    (isHeaded ? WORTH.header : 0) +
      (isCards(rows) ? WORTH.trusted * cutRows.size : 0) +
      WORTH.checked * linesInsideCells(rows),
  );
}

/** Of equals, the first. */
function worthiest(tables: readonly ListTable[]): ListTable {
  return tables
    .map((table) => [table, worth(table)] as const)
    .reduce((winner, one) => (one[1] > winner[1] ? one : winner))[0];
}

/** `7 x 8 - 56`, `7 x 8: 56` and `7 x 8 56`. */
const LOOSE_ANSWER = /(?: [-–—] |: |(?<=[\d)?]) )(?=[-−]?[\d.,/]{1,20} *$)/;

function isLoose(line: string): boolean {
  return !/[\t=]/.test(line) && LOOSE_ANSWER.test(line);
}

/** One right answer may be chance, as in `10 - 5 - 5`. */
function isBorneOut({ entries }: ListTable, lines: readonly string[]): boolean {
  const checked = itemsOf(entries).filter(
    ({ row, key }) => key === "checked" && isLoose(lines[row - 1] ?? ""),
  );
  return checked.length >= Math.max(2, entries.filter(({ kind }) => kind !== "skipped").length / 2);
}

const THOUSANDS_DOUBT: Doubt = {
  about: "separator",
  question: message(
    "The commas could mark thousands, or stand before the answers. Choose what stands between the cells.",
  ),
};

function hasOnlyThousandsForCells(
  { separator, isHeaded, rows, entries }: ListTable,
  lines: readonly string[],
): boolean {
  if (separator !== "comma" || isHeaded || itemsOf(entries).some(({ key }) => key === "checked"))
    return false;
  return rows.filter(isCut).every(({ number }) => hasOnlyThousands(lines[number - 1] ?? ""));
}

/** A line that gives its choices in brackets, or its answer after an arrow, is one cell. */
function isWhole(line: string): boolean {
  return (
    !/^"|\t/.test(line) &&
    line.length < 2000 &&
    (choicesOnLine(line.trim()) !== undefined || / (?:=|→) [^|,;]+ \| [^,;]+$/.test(line))
  );
}

function cut(
  lines: readonly string[],
  delimiter: string,
  settings: FileSettings,
  clean: (raw: string) => string,
): readonly Row[] {
  const isSpaces = delimiter === SEPARATORS.spaces;
  const spaced = isSpaces ? lines.map((line) => line.trim().replace(/ {2,}/g, delimiter)) : lines;
  const quoted = spaced.map((line) =>
    isSetting(line) || isWhole(line) || !delimiter ? `"${line.replaceAll('"', '""')}"` : line,
  );
  const cutAll = (from: readonly string[]): readonly Row[] => rowsOf(from, delimiter || TAB, clean);
  return (delimiter === "," && !settings.isAnki ? cutAtCommas(quoted, cutAll) : cutAll(quoted)).map((row) =>
    isSetting(lines[row.number - 1] ?? "")
      ? { ...row, remark: { kind: "skipped", why: SKIPPED.setting } }
      : { ...row, cells: row.cells.filter((_, at) => !settings.ignored.includes(at)).map(withoutApostrophe) },
  );
}

/** Where tabs cut most lines, a sign that only some of them have is punctuation. So is any comma, if they cut the first. */
function separatorsIn(lines: readonly string[]): readonly Separator[] {
  const filled = lines.filter(Boolean);
  const hasTab = (line = ""): boolean => TAB_BETWEEN_WORDS.test(line.replace(/"[^"]*"/g, "q"));
  const isTabbed = isMostly(filled, hasTab);
  return TRIED.filter((one) => {
    const has = (line: string): boolean => line.includes(SEPARATORS[one]);
    if (!isTabbed) return filled.some(has);
    return isMostly(filled, has) && !(one === "comma" && hasTab(filled[0]));
  });
}

/** Anki writes no headings. */
function forAnki(told: TableInstructions): TableInstructions {
  return { ...told, header: told.header ?? 0 };
}

export async function readLines(lines: readonly string[], instructions: Instructions): Promise<ListTable> {
  const settings = settingsIn(lines);
  const html = settings.hasHtml ? await import("./formats/html.ts") : undefined;
  const clean = (settings.isAnki ? html?.fromCard : html?.fromHtml) ?? String;
  const told = instructionsFor("", instructions);
  const read = (
    separator: Separator,
    from = lines,
    given = told,
    delimiter: string = SEPARATORS[separator],
  ): ListTable => ({
    ...readTable("", cut(from, delimiter, settings, clean), settings.isAnki ? forAnki(given) : given),
    separator,
  });
  if (instructions.separator) return read(instructions.separator);
  if (settings.delimiter) {
    const named = [...TRIED, "tab" as const].find((one) => SEPARATORS[one] === settings.delimiter);
    return read(named ?? "spaces", lines, told, settings.delimiter);
  }

  // What the teacher says of columns and rows is about the table that was shown, so it has no say in how that is cut.
  const ways = new Map<ListTable, () => ListTable>();
  function attempt(separator: Separator, from = lines): ListTable {
    const table = read(separator, from, {});
    ways.set(table, () => read(separator, from));
    return table;
  }
  const separators = separatorsIn(lines);
  const unbulleted = withoutBullets(lines);
  const whole = worthiest([...(unbulleted ? [attempt("tab", unbulleted)] : []), attempt("tab")]);
  const bare = unbulleted ?? lines;
  const loosened = bare.map((line) => (isLoose(line) ? line.replace(LOOSE_ANSWER, TAB) : line));
  const loose = bare.some(isLoose)
    ? [attempt("tab", loosened)].filter((table) => isBorneOut(table, bare))
    : [];
  // Quizlet can put all cards on one line.
  const [only = "", ...others] = lines;
  const cards =
    others.length === 0 && /^[^;\t,]+[\t,][^;]+;/.test(only) ? only.split(";", TABLE_LIMITS.rows) : undefined;
  const clear = withUnclearCommas(whole, lines);
  // A single line is too little to settle what its comma is, unless it gives a right answer.
  const isTooLittle = (table: ListTable): boolean =>
    clear !== whole &&
    itemsOf(whole.entries).length === 1 &&
    lines.filter(Boolean).length === 1 &&
    worth(table) < WORTH.checked;
  const best = worthiest([
    clear,
    ...separators.map((one) => attempt(one)).filter((table) => !isTooLittle(table)),
    ...loose,
    ...(cards ? (["tab", ...separators] as const).map((one) => attempt(one, cards)) : []),
  ]);
  if (hasOnlyThousandsForCells(best, lines)) return { ...best, doubt: THOUSANDS_DOUBT };
  if (!saysAnything(told)) return best;
  const again = ways.get(best === clear ? whole : best)?.() ?? best;
  return best === clear
    ? withUnclearCommas(
        again,
        lines.map((line, at) => (told.mends?.[at + 1] ? "" : line)),
      )
    : again;
}
