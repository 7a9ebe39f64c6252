import { isNumber } from "../../../arithmetic/reading/numbers.ts";
import type { DecimalMark } from "../../../arithmetic/reading/tokens.ts";
import type { Row } from "../../encodings/table.ts";
import { isCloze } from "./cloze.ts";

/** `3)`, `3.`, `(c)`, `Q3:`, `Question:` or a bullet. `56: 7` is a division, and `(3) × 4` a product. */
const COUNTER =
  /^(?:(?:q|question|no\.?|nr\.?|#) ?\d{1,3}(?:[.):] ?| )|question: |(?:\d{1,3}|[a-z])(?:\.?\) ?|\. )|\((?:\d{1,3}|[a-z])\) (?![-−+×x*÷:/=])|[•◦▪‣*] )(?=\S)/i;

/** "E. coli" and "C. S. Lewis". */
const INITIAL = /^[A-Z]\. (?:\p{Ll}{2}\D*$|[A-Z]\.)/u;

/** `[2]` or `(2 marks)`, after the question. */
const MARKS =
  /(?<! →.*) (?:\[\d\d?(?: marks?| points?)?\]|\(\d\d? (?:marks?|points?)\)|(?<=[\d=?_] )\(\d\d?\))$/i;

export function undecorated(cell: string): string {
  const uncounted = INITIAL.test(cell) ? cell : cell.replace(COUNTER, "");
  const bare = uncounted.replace(MARKS, "");
  // With no other sum, the brackets of "Work out 3 (4)" multiply.
  return /\d \(\d+\)$/.test(uncounted) && /^(?:work out|calculate|evaluate|what is):? \d+$/i.test(bare)
    ? uncounted
    : bare;
}

/** The letters before these cells that count nothing, as `n.` and `v.` before a word do not. */
export function abbreviationsIn(cells: readonly string[]): ReadonlySet<string> {
  const letters = new Set(cells.flatMap((cell) => /^\(?([a-z])[.)]/i.exec(cell)?.[1]?.toLowerCase() ?? []));
  const runs = Array.from("abcdefghijklmnopqrstuvwxyz", (letter) => (letters.has(letter) ? letter : " "))
    .join("")
    .match(/ab\w*|\w{3,}/g);
  return new Set([...letters].filter((letter) => !runs?.some((run) => run.includes(letter))));
}

/** A bullet of its own keeps an abbreviation from being taken for the question's letter. A sum has none. */
export function withAbbreviationKept(cell: string, abbreviations: ReadonlySet<string>): string {
  const isKept = /^[a-z]\. \D/i.test(cell) && abbreviations.has(cell.charAt(0).toLowerCase());
  return isKept && !hasSum(cell) && !isCloze(cell) ? `• ${cell}` : cell;
}

/** A sign that only a sum would have, between two numbers. */
export function hasSum(text: string): boolean {
  return /\d ?[+×*x÷=] ?\d|\d [-−–:/] \d|\D = \d/.test(text);
}

const BULLET = /^ {0,8}(?:[-–]|(\d{1,3}):) /;

/** `-` and `1:` could be a minus and a division. They may be bullets only if every sum has one, and they count up. */
export function withoutBullets(lines: readonly string[]): readonly string[] | undefined {
  const sums = lines.filter((line) => BULLET.test(line) || hasSum(line));
  const isBulleted = (line: string, index: number): boolean => {
    const [bullet, number = index + 1] = BULLET.exec(line) ?? [];
    return bullet !== undefined && Number(number) === index + 1 && !isNumber(line.slice(bullet.length));
  };
  return sums.length > 1 && sums.every(isBulleted)
    ? lines.map((line) => line.replace(BULLET, ""))
    : undefined;
}

/** Some worksheets give each number and sign a cell: `7 | × | 8 | = | 56`. */
export function rejoined(row: Row): Row {
  const cells = row.cells.filter(Boolean);
  const sign = cells.findIndex((cell) => /^[-−–+×x*·÷:/]$/i.test(cell));
  const isSpread =
    sign > 0 && [cells[sign - 1], cells[sign + 1]].every((cell) => /^[-−]?[\d.,/?_]+$/.test(cell ?? ""));
  if (!isSpread || !cells.slice(0, sign - 1).every((cell) => /^\w{1,3}[.)]?$/.test(cell))) return row;
  return {
    ...row,
    cells: [
      cells
        .slice(sign - 1)
        .join(" ")
        .replace(/^([^=]*\d) (\S*\d)$/, "$1 = $2"),
    ],
  };
}

const MONTH =
  "(?:jan(?:v|vier|uar[iy]?)?|feb(?:ruar[iy]?)?|févr?(?:ier)?|mar(?:ch|s)?|märz?|mrz|apr(?:il)?|avr(?:il)?|ma[yi]|mei|" +
  "ju[nl][eiy]?|juin|juil(?:let)?|aug(?:ust)?|août?|sept?(?:emb(?:er|re))?|o[ck]t(?:ob(?:er|re))?|(?:nov|d[eé][cz])(?:emb(?:er|re))?)\\.?";
const DATES = [
  /^20[2-9]\d([/.])[01]?\d\1[0-3]?\d$/,
  /^\d{4}-\d\d-\d\d(?:[ T][\d:.Z]+)?$/,
  /^[0-3]?\d([/.-])[0-3]?\d\1(?:19|20)\d\d(?: [\d:]+)?$/,
  /^[0-3]?\d([/.])[0-3]?\d\1\d\d$/,
  new RegExp(`^(?:\\d\\d?(?:-|\\. ?| )${MONTH}(?:[- ]\\d{2,4})?|${MONTH}[- ]\\d\\d?)$`, "i"),
];

/** What a spreadsheet makes of `7-3` or `3/4`. */
export function isDate(cell: string): boolean {
  return DATES.some((date) => date.test(cell));
}

export function isSheetError(cell: string): boolean {
  return /^#[A-Z/0]{3,}[?!]?$/.test(cell);
}

/** The decimal mark that the list uses wherever there can be no doubt, if it uses just one. */
export function usualMark(rows: readonly Row[]): DecimalMark | undefined {
  const text = rows.flatMap(({ cells }) => cells.filter((cell) => !isDate(cell))).join("\n");
  const clear = text.matchAll(/(?<![\d.,])(?:0([.,])\d+|\d+([.,])(?:\d{1,2}|\d{4,}))(?![.,]?\d)/g);
  const marks = new Set(Array.from(clear, ([, afterZero, mark]) => (afterZero ?? mark) as DecimalMark));
  // Nobody writes 2,000 for two, so its comma marks thousands, and the decimal mark is the point.
  if (marks.size === 0 && /(?<![\d.,])[1-9]\d{0,2},000(?!\d)/.test(text)) return ".";
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** Nearly every row has cells, and many a first cell is a whole question, however long its answer is. */
export function isCards(rows: readonly Row[]): boolean {
  const filled = rows.filter(({ cells }) => cells.some(Boolean));
  const cut = filled.filter(({ cells }) => cells[0] && cells[1]);
  const asking = cut.filter(({ cells }) => /\p{L}`? ?\?$/u.test(cells[0] ?? ""));
  return asking.length > 2 && 4 * asking.length >= filled.length && 10 * cut.length >= 9 * filled.length;
}

/** "Half of 12" lacks its answer, while "Week 12" is a title. */
export function asks(text: string): boolean {
  return /\?$|= ?\S|\b(?:half|double|twice|third|quarter|sum|product|how|what|round|write|than|add|take|simplify)\b.*\d/i.test(
    text,
  );
}
