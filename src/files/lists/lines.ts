import { refuse } from "../../core/outcome.ts";
import { rowsOf, type Row } from "../table.ts";
import { withoutBullets } from "./cells.ts";
import { readRows, type Table } from "./rows.ts";

/** Columns that were lined up with spaces, as in text copied from a document. */
const SPACES = "  ";
const DELIMITERS = [";", ",", "|", SPACES];
const NAMED: Readonly<Record<string, string>> = {
  tab: "\t",
  semicolon: ";",
  comma: ",",
  pipe: "|",
  colon: ":",
  space: " ",
};

/** Anki's `#separator:tab` and the like, and Excel's `sep=;`. */
const SETTING = /^"?(?:#(separator|html|columns|tags|deck|notetype|if matches|\w+ column):|(sep)=)(.*)/i;
/** Older Anki exports have no such lines. */
const HTML = /&(?:times|divide|minus|nbsp|#\d+);|<(?:br|div|sup)\b/i;

function settingsIn(lines: readonly string[]): ReadonlyMap<string, string> {
  const found = lines.map((line) => SETTING.exec(line)).filter((match) => match !== null);
  return new Map(
    found.map(([, name, sep, value = ""]) => [
      (name ?? sep ?? "").toLowerCase(),
      value.toLowerCase().replace(/(?<=\w)\W+$/, ""),
    ]),
  );
}

/** A header or a right answer in a cell of its own is strong evidence for a delimiter. */
function worth({ hasHeader, entries }: Table): number {
  const byRow = new Map<number, number>();
  for (const { row, outcome, isKeyed } of entries)
    if (outcome.ok) byRow.set(row, isKeyed && outcome.value.key === "checked" ? 3 : 1);
  return [...byRow.values()].reduce((sum, points) => sum + points, hasHeader ? 1000 : 0);
}

/** `6 x 7,43` alone is either a wrong answer or a decimal. */
function withUnclearCommas(table: Table, lines: readonly string[]): Table {
  const isUnclear = table.entries.every(({ row }) =>
    /^[^,=;\t]*[^\d,][1-9]\d*,\d+\s*$/.test(lines[row - 1] ?? ""),
  );
  const outcome = refuse(
    "The comma could be a decimal mark, or come before an answer that is wrong. End the line with = if it is a decimal.",
  );
  return isUnclear ? { ...table, entries: table.entries.map((entry) => ({ ...entry, outcome })) } : table;
}

/** A comma is also a decimal mark, and a semicolon punctuation, so each delimiter is tried and judged by its result. */
export async function readLines(given: readonly string[]): Promise<Table> {
  const settings = settingsIn(given);
  const isAnki =
    [...settings.keys()].some((name) => name !== "sep") ||
    given.some((line) => line.includes("\t") && HTML.test(line));
  const anki = isAnki ? await import("./anki.ts") : undefined;
  // Quizlet can put all cards on one line.
  const cards =
    given.length === 1 && /^[^;]+[\t,][^;]+;/.test(given[0] ?? "") ? given[0]?.split(";") : undefined;
  const lines = withoutBullets(given.map((line) => (SETTING.test(line) ? "" : line)));

  function read(delimiter: string, from = lines): Table {
    const rows: Row[] = rowsOf(
      delimiter === SPACES ? from.map((line) => line.trim().replace(/ {2,}/g, SPACES)) : from,
      delimiter,
    );
    return readRows(anki ? anki.fromAnki(rows, settings) : rows);
  }

  const stated = settings.get("separator") ?? settings.get("sep") ?? "";
  const named = NAMED[stated] ?? (/^[^\w"]$/.test(stated) ? stated : undefined);
  if (named && lines.some((line) => line.includes(named))) return read(named);

  // A tab is never part of a question, so even a line that is read whole is cut at its tabs.
  const whole = read("\t");
  const delimiters = DELIMITERS.filter((delimiter) => lines.some((line) => line.includes(delimiter)));
  const tables = [
    whole,
    ...delimiters.map((one) => read(one)),
    ...(cards ? ["\t", ...delimiters].map((one) => read(one, cards)) : []),
  ];
  const best = tables.reduce((winner, table) => (worth(table) > worth(winner) ? table : winner));
  return best === whole ? withUnclearCommas(whole, lines) : best;
}
