import Papa from "papaparse";
import { wouldBeConverted } from "./spreadsheet-guesses.ts";

/** Excel needs this at the start to read UTF-8. */
export const BYTE_ORDER_MARK = "\ufeff";

/** As `timesIn` writes it. */
const TIME = /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/;

/** `2027-01-11 10:00:00`, which spreadsheets read as a date in any language. */
export function timesIn(timeZone?: string): (time: Date | number) => string {
  const format = new Intl.DateTimeFormat("sv", { dateStyle: "short", timeStyle: "medium", timeZone });
  return (time) => format.format(time);
}

/** Where decimals have a comma, Excel splits columns at semicolons. The language is by default the device's. */
export function separatorFor(language?: string): "," | ";" {
  const hasDecimalComma = (1.5).toLocaleString(language).includes(",");
  const isSwiss = /['’]/.test((10_000).toLocaleString(language));
  return hasDecimalComma || isSwiss ? ";" : ",";
}

/** Quotes do not stop a spreadsheet from guessing what a cell means, but an apostrophe in front does. */
function keptAsText(cell: unknown): unknown {
  return typeof cell === "string" && !TIME.test(cell) && wouldBeConverted(cell) ? `'${cell}` : cell;
}

/** Programs look a run up by its id, so it is changed only if a spreadsheet would run it as a formula. */
export function idCell(id: string): { toString(): string } {
  return { toString: () => id.replace(/^-/, "'-") };
}

/** Numbers and times open as such in a spreadsheet, and every other text as text. */
export function csvLines(rows: readonly (readonly unknown[])[], delimiter = ","): string {
  const cells = rows.map((row) => row.map(keptAsText));
  return `${Papa.unparse(cells, { delimiter, quotes: (cell) => /^'|[,;\t]/.test(String(cell)) })}\r\n`;
}

/** Takes off the apostrophe that `csvLines` and spreadsheets put in front of text that looks like something else. */
export function withoutApostrophe(cell: string): string {
  return /^'\S/.test(cell) && wouldBeConverted(cell.slice(1)) ? cell.slice(1) : cell;
}
