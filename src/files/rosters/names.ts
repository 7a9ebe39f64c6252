import type { NameOrder } from "../tables/instructions.ts";

export const ROSTER_LIMITS = { pupils: 1000, name: 80 } as const;

export const MARKER = /^(\d{1,3}[.)]?\s+|\d{1,3}[.)]|[-–•*·]\s+)(?=\p{L})/u;
const SUFFIX = /^(jr|sr|ii|iii|iv)$/;

export function looksLikeName(cell: string): boolean {
  return /\p{L}/u.test(cell) && !cell.includes("@") && (cell.includes(" ") || !/\d/.test(cell));
}

export function isWholeName(cell: string): boolean {
  return cell.includes(" ") && !/[\d:]/.test(cell) && looksLikeName(cell);
}

/** What people write in a cell that they have nothing for. */
export function isBlank(cell: string): boolean {
  return /^(?:[-–—?.]+|#?n\/a|none|null|same|tb[acd])$/i.test(cell);
}

/** Names that are copied out of a mail program bring their addresses along. */
export function withoutEmails(text: string): string {
  const words = text.split(" ").map((word) => (/.@./.test(word) ? (/[,;]$/.exec(word)?.[0] ?? "") : word));
  return words.join(" ").trim();
}

/** What stands between commas, with a "Jr." left on the part before it. */
export function partsOf(text: string): readonly string[] {
  const parts: string[] = [];
  for (const part of text
    .split(",")
    .map((one) => one.trim())
    .filter(Boolean))
    parts.push(SUFFIX.test(plain(part)) ? `${parts.pop() ?? ""} ${part}`.trim() : part);
  return parts;
}

export function plain(cell: string): string {
  return cell
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

const PARTICLE = /^(?:van|von|de[rnl]?|te[rn]?|het|['’]t|in|op|d[aiou]s?|l[ae]|zu[mr]?|al|el|bin|vd)$/i;

export function isParticle(cell: string): boolean {
  return cell.split(" ").every((word) => PARTICLE.test(word));
}

/** French lists write "BRINDEL Zoé". */
export function hasCapitalsFirst(whole: string): boolean {
  return /^[\p{Lu}'’-]{2,}(?: [\p{Lu}'’-]{2,})* \p{Lu}\p{Ll}/u.test(whole);
}

/** `Family, Given` is always turned round. Without a comma, a family name that comes first is one word and its particles. */
export function givenFirst(whole: string, order: NameOrder | undefined): string {
  const [family = "", ...given] = partsOf(whole);
  if (given.length === 0 && order === "family-first") {
    const words = family.split(" ");
    const firstGiven = hasCapitalsFirst(family)
      ? words.findIndex((word) => /\p{Ll}/u.test(word))
      : words.findIndex((word) => !isParticle(word)) + 1;
    return [...words.slice(firstGiven), ...words.slice(0, firstGiven)].join(" ");
  }
  const words = given.join(" ").split(" ");
  const suffix = SUFFIX.test(plain(words.at(-1) ?? "")) ? words.splice(-1) : [];
  return [...words, family, ...suffix].join(" ").trim();
}

/** Puts the given name's column first or second, as the order says. */
export function inOrder<Column extends string>(
  columns: readonly (Column | "given" | "family")[],
  order: NameOrder,
): typeof columns {
  const [given, family] = [columns.indexOf("given"), columns.indexOf("family")];
  if (given < 0 || family < 0 || given < family === (order === "given-first")) return columns;
  return columns.with(given, "family").with(family, "given");
}
