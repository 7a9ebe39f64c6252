import { accept, quote, refuse, type Outcome } from "../../core/outcome.ts";
import type { Row } from "../table.ts";
import { plain, type Columns } from "./headings.ts";

export const ROSTER_LIMITS = { pupils: 1000, name: 80 } as const;

const MARKER = /^(\d{1,3}[.)]?\s+|\d{1,3}[.)]|[-–•*·]\s+)(?=\p{L})/u;
const SUFFIX = /^(jr|sr|ii|iii|iv)$/;
const NO_PUPIL =
  /^(date|datum|points|punkte|pointspossible|manualposting|muted|classaverage|average|total|teststudent|studenttest)$/;
const STAFF =
  /teacher|admin|aide|parent|guardian|relative|proctor|staff|instructor|observer|manager|lehr|^ta$/;
const YES = /^(true|yes|1|ja|wahr)$/;
const NO = /^(false|no|0|nein|falsch)$/;
const GONE = /^(tobedeleted|deleted|inactive|suspended|disabled|withdrawn|left|dropped)$/;

export function looksLikeName(cell: string): boolean {
  return /\p{L}/u.test(cell) && !/@|^\S*\d\S*$/.test(cell);
}

/** `Family, Given` is turned round. */
function givenFirst(whole: string): string {
  const [family = "", ...rest] = whole.split(/\s*,\s*/).filter(Boolean);
  const suffixes = rest.filter((part) => SUFFIX.test(plain(part)));
  return [...rest.filter((part) => !suffixes.includes(part)), family, ...suffixes].join(" ");
}

/** The pupil that a row names. Nothing for a row that is meant to name none, such as a teacher's. */
export function pupilIn({ cells }: Row, columns: Columns): Outcome<string> | undefined {
  const cell = (kind: keyof Columns): string => cells[columns[kind] ?? -1] ?? "";
  const isLeftOut =
    STAFF.test(plain(cell("role"))) ||
    NO.test(plain(cell("enabled"))) ||
    YES.test(plain(cell("disabled"))) ||
    GONE.test(plain(cell("status")));
  const halves = `${cell("given").replace(MARKER, "")} ${cell("family").replace(MARKER, "")}`.trim();
  const name = halves || givenFirst(cell("whole").replace(MARKER, ""));
  const label = plain(name || (cells.find(Boolean) ?? ""));
  if (isLeftOut || NO_PUPIL.test(label) || cells.every((one) => !/[\p{L}\p{N}]/u.test(one))) return undefined;
  if (name === "") return refuse("It has no name. Add one, or leave the row out.");
  if (!/\p{L}/u.test(name) || /^\S+@\S+\.\S+$/.test(name) || /^#[A-Z/0]+[!?]?$/.test(name))
    return refuse(`${quote(name)} is not a name.`);
  return name.length > ROSTER_LIMITS.name
    ? refuse(`${quote(name)} is longer than the limit of ${ROSTER_LIMITS.name} characters.`)
    : accept(name);
}
