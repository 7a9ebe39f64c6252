// Whole times tables among the lines of a list.
import { timesTables } from "../../../arithmetic/tables.ts";
import { TABLES } from "../../ui/times-tables.ts";

function linesOfTable(table: string): readonly string[] {
  return timesTables([Number(table)]).map(({ text }) => text);
}

export function tablesIn(text: string): readonly string[] {
  const lines = new Set(text.split("\n"));
  return TABLES.filter((table) => linesOfTable(table).every((line) => lines.has(line)));
}

function withLines(text: string, lines: readonly string[]): string {
  return [text.trimEnd(), ...lines].filter(Boolean).join("\n");
}

export function withTables(text: string, wanted: readonly string[]): string {
  const present = tablesIn(text);
  const unwanted = present.filter((table) => !wanted.includes(table)).flatMap(linesOfTable);
  const lines = text.split("\n").filter((line) => !unwanted.includes(line));
  const missing = wanted.flatMap(linesOfTable).filter((line) => !lines.includes(line));
  return withLines(lines.join("\n"), missing);
}
