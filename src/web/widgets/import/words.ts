import type { ListColumn } from "../../../files/lists/layout/layout.ts";
import type { RosterColumn } from "../../../files/rosters/headings.ts";
import type { NameOrder, Separator, WayToMark } from "../../../files/tables/instructions.ts";

export const LIST_COLUMN_NAMES: Readonly<Record<ListColumn, string>> = {
  question: "Question",
  answer: "Answer",
  choice: "Choice",
  wrong: "Wrong choice",
  unit: "Unit",
  type: "Question type",
  picture: "Picture",
  ignore: "Ignore",
};

export const ROSTER_COLUMN_NAMES: Readonly<Record<RosterColumn, string>> = {
  given: "Given name",
  family: "Family name",
  name: "Whole name",
  preferred: "Preferred name",
  particle: "van, de, von…",
  usual: "Preferred family name",
  ignore: "Ignore",
};

export const MARKINGS: Readonly<Record<WayToMark, string>> = {
  value: "The answer itself",
  letter: "A letter",
  position: "A position, from 1",
  index: "A position, from 0",
};

export const ORDERS: Readonly<Record<NameOrder, string>> = {
  "given-first": "Given name",
  "family-first": "Family name",
};

export const SEPARATOR_NAMES: Readonly<Record<Separator, string>> = {
  tab: "Tabs",
  comma: "Commas",
  semicolon: "Semicolons",
  bar: "Bars",
  spaces: "Several spaces",
  none: "Nothing: a line is one cell",
};

export const ENCODINGS: Readonly<Record<string, string>> = {
  "": "Unicode or Western European",
  "windows-1250": "Central European",
  "windows-1257": "Baltic",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-874": "Thai",
  "windows-1258": "Vietnamese",
  gbk: "Simplified Chinese",
  big5: "Traditional Chinese",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
  macintosh: "Old Mac",
};

export function choicesOf(
  names: Readonly<Record<string, string>>,
): readonly { readonly id: string; readonly name: string }[] {
  return Object.entries(names).map(([id, name]) => ({ id, name }));
}
