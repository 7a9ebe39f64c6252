// How the lines of a roster are cut into cells.
import { message } from "../../core/message.ts";
import { rowsOf, TAB, type Row } from "../encodings/table.ts";
import { tidy } from "../encodings/text.ts";
import { SKIPPED, type Doubt } from "../tables/account.ts";
import { isMostly } from "../tables/columns.ts";
import { SEPARATORS, type Separator } from "../tables/instructions.ts";
import { DEEPEST_HEADER, knownHeader } from "./header.ts";
import { isWholeName, looksLikeName, partsOf, withoutEmails } from "./names.ts";

export interface CutRows {
  readonly rows: readonly Row[];
  readonly separator: Separator;
  /** Every cell is a name of its own. */
  readonly runsOn?: boolean;
  readonly doubt?: Doubt | undefined;
}

const TRIED: readonly Separator[] = ["tab", "semicolon", "comma", "bar"];

/** Excel's own note of its delimiter, a comment, or the fence around text copied from a chat. */
function isNoRow(line: string): boolean {
  return /^\s*(sep=.\s*$|#\s|```)/i.test(line) && !/[,;\t]\s*\p{L}/u.test(line);
}

/** People put a space after a comma, and programs that write CSV do not. */
function isTyped(lines: readonly string[]): boolean {
  return lines.every((line) => !/[,;]\S|^\s*"|[\t|]|,\s*\d/.test(line.trim()));
}

function wholeLines(lines: readonly string[]): readonly Row[] {
  return lines.map((line, index) => ({ number: index + 1, cells: [tidy(line).slice(0, 100_000)] }));
}

/** Signs of the languages in which two surnames and two given names are usual. */
const TWO_SURNAMES = /[áíóúñã]|ez\b|\b(?:de|del|da|dos|van) /;

const PAIRS_DOUBT: Doubt = {
  about: "separator",
  question: message(
    "Each line could hold two pupils, or one with the family name first. Choose what stands between the cells: a comma for two, or nothing for one.",
  ),
};

/** A typed line is one name, perhaps as `Family, Given`, unless names run on along the lines. */
function typed(lines: readonly string[]): CutRows {
  const rows = wholeLines(lines);
  const parted = rows.map((row) => ({
    ...row,
    cells: partsOf(withoutEmails(row.cells.join()).replaceAll(";", ",")),
  }));
  const lists = parted.map(({ cells }) => cells).filter((names) => names.length > 0);
  const isPairs = lists.every((names) => names.length === 2 && names.every(isWholeName));
  const runsOn = isPairs || lists.some((names) => names.length > 2);
  const isOpen =
    isPairs &&
    lists.length > 1 &&
    lines.some((line) => TWO_SURNAMES.test(line)) &&
    !lines.some((line) => /[;@]/.test(line));
  return runsOn
    ? { rows: parted, separator: "comma", runsOn, doubt: isOpen ? PAIRS_DOUBT : undefined }
    : { rows, separator: "none" };
}

function cutAt(separator: Separator, lines: readonly string[]): CutRows {
  if (separator === "none") return { rows: wholeLines(lines), separator };
  const spaced = separator === "spaces" ? lines.map((line) => line.trim().replace(/ {2,}/g, TAB)) : lines;
  return { rows: rowsOf(spaced, separator === "spaces" ? TAB : SEPARATORS[separator]), separator };
}

function byEvidence(lines: readonly string[]): CutRows {
  const present = TRIED.filter((one) => lines.some((line) => line.includes(SEPARATORS[one])));
  const top = lines.slice(0, 4 * DEEPEST_HEADER);
  const width = (separator: Separator): number => knownHeader(cutAt(separator, top).rows)?.cells.length ?? 0;
  const [widest] = present.toSorted((a, b) => width(b) - width(a));
  if (widest && width(widest) > 1) return cutAt(widest, lines);
  if (width("tab") === 1 && knownHeader(wholeLines(top))) return cutAt("tab", lines);

  const filled = lines.filter((line) => line.trim() !== "");
  if (isTyped(filled)) return typed(lines);
  const cut = cutAt(
    present.find((one) => isMostly(filled, (line) => line.includes(SEPARATORS[one]))) ?? "tab",
    lines,
  );
  const runsOn =
    filled.length === 1 && cut.rows.some(({ cells }) => cells.length > 2 && cells.every(looksLikeName));
  return { ...cut, runsOn };
}

export function cutRoster(given: readonly string[], separator: Separator | undefined): CutRows {
  const lines = given.map((line) => (isNoRow(line) ? "" : line));
  const cut = separator ? cutAt(separator, lines) : byEvidence(lines);
  const rows = cut.rows.map((row): Row => {
    const line = given[row.number - 1] ?? "";
    return isNoRow(line)
      ? { number: row.number, cells: [tidy(line)], remark: { kind: "skipped", why: SKIPPED.title } }
      : row;
  });
  return { ...cut, rows };
}
