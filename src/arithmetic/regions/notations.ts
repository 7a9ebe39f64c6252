// How each region's schools write what is more than a plain sum. The arcade's own texts are as Britain writes them.
import { isAmong, signsOf, type Signs } from "./signs.ts";

/** `#` stands for the amount. */
interface Money {
  readonly pounds: string;
  readonly pence: string;
  /** It has a thousand coins to the unit, so that 3.20 could be taken for 3 and 20 coins. */
  readonly hasThreePlaces?: true;
  /** What a player may type in place of the two signs, with or without an s. */
  readonly words?: readonly [pound: string, pence: string];
  /** Its `$` is no dollar. */
  readonly isPesos?: true;
}

interface RemainderWay {
  /** `#` stands for the remainder, and the quotient comes before all this. */
  readonly written: string;
  /** One character, for the keypad and the answer box. */
  readonly key: string;
}

export interface Notation extends Signs {
  /** Between thousands, beside Western digits. Only questions about bits have any. */
  readonly group: string;
  readonly remainder: RemainderWay;
  /** Between hours and minutes, and after them. */
  readonly clock: readonly [between: string, after: string];
  readonly money: Money;
}

/** The first row that names a region counts. */
type Table<Value> = readonly (readonly [regions: string, value: Value])[];

const LATIN_AMERICA = "419 AR BO CL CO CR CU DO EC GT HN MX NI PA PE PY SV UY VE";
const EURO = "AT BE BG CY DE EE ES FI FR GR HR IT LT LU LV MT NL PT SI SK";

const GROUPS: Table<string> = [
  ["CH LI", "’"],
  ["AR BR CL CO DK GR ID IT NL TR UY VE VN", "."],
];

const REMAINDERS: Table<RemainderWay> = [
  ["US CA DE AT CH LI", { written: " R #", key: "R" }],
  ["FR CD CI CM SN", { written: " reste #", key: "r" }],
  ["MX CO", { written: " residuo #", key: "r" }],
  [`ES PT BR AO MZ IT ${LATIN_AMERICA}`, { written: " resto #", key: "r" }],
  ["NL", { written: " rest #", key: "r" }],
  ["CN", { written: "……#", key: "余" }],
];
/** The brackets hold the word to its number, from whichever side it is read. Within them it runs right to left. */
const ARABIC_REMAINDER = { written: " (\u2067والباقي #\u2069)", key: "ب" };

const CLOCKS: Table<Notation["clock"]> = [
  ["DE AT", [":", "\u00a0Uhr"]],
  ["FR CD CI CM SN", ["\u00a0h\u00a0", ""]],
  ["PT BR", ["h", ""]],
];

const DOLLARS: Money = { pounds: "$#", pence: "#¢", words: ["dollar", "cent"] };

const MONEY: Table<Money> = [
  ["GB GG GI IM JE", { pounds: "£#", pence: "#p" }],
  ["AU NZ SG", { pounds: "$#", pence: "#c" }],
  ["IE", { pounds: "€#", pence: "#c" }],
  ["IN", { pounds: "₹#", pence: "#p" }],
  ["DE AT", { pounds: "# €", pence: "# ct", words: ["euro", "cent"] }],
  ["ES", { pounds: "# €", pence: "# cts.", words: ["euro", "céntimo"] }],
  ["PT", { pounds: "# €", pence: "# cênt.", words: ["euro", "cêntimo"] }],
  [EURO, { pounds: "# €", pence: "# c", words: ["euro", "centime"] }],
  ["CH LI", { pounds: "Fr. #", pence: "# Rp." }],
  ["BR", { pounds: "R$ #", pence: "# centavos", words: ["reais", "centavo"] }],
  ["419 AR CL CO CU DO MX UY", { ...DOLLARS, words: ["peso", "centavo"], isPesos: true }],
  ["CN", { pounds: "#元", pence: "#分" }],
  ["EG", { pounds: "# جنيه", pence: "# قرش" }],
  ["SA", { pounds: "# ريال", pence: "# هللة" }],
  ["QA", { pounds: "# ريال", pence: "# درهم" }],
  ["OM", { pounds: "# ريال", pence: "# بيسة", hasThreePlaces: true }],
  ["BH JO KW", { pounds: "# دينار", pence: "# فلس", hasThreePlaces: true }],
  ["AE", { pounds: "AED #", pence: "# fils" }],
  ["MA", { pounds: "# DH", pence: "# c" }],
  ["DZ", { pounds: "# DA", pence: "# c" }],
  ["TN", { pounds: "# DT", pence: "# mill.", hasThreePlaces: true }],
];

function lookUp<Value>(table: Table<Value>, region: string): Value | undefined {
  return table.find(([regions]) => isAmong(regions, region))?.[1];
}

/** `region` is as a language tag has it. One that no table names writes as Britain does, and plays with dollars. */
export function notationOf(region: string): Notation {
  const signs = signsOf(region);
  const usualRemainder = signs.hasArabicDigits ? ARABIC_REMAINDER : { written: " r #", key: "r" };
  return {
    ...signs,
    group: lookUp(GROUPS, region) ?? (signs.point === "," ? "\u00a0" : ","),
    remainder: lookUp(REMAINDERS, region) ?? usualRemainder,
    clock: lookUp(CLOCKS, region) ?? [":", ""],
    money: lookUp(MONEY, region) ?? DOLLARS,
  };
}

/** Those that a player may choose. A browser may name any other. */
export const OFFERED_REGIONS: readonly string[] =
  "GB US AU IN DE AT CH FR IT NL ES MX 419 AR CL CO BR PT EG SA KW QA AE MA DZ TN CN".split(" ");

function filled(pattern: string, amount: string): string {
  return pattern.replace("#", () => amount);
}

/** `17 ÷ 5 = ? r ?` and `3 r 2`. */
export function writeRemainders(text: string, { remainder }: Notation): string {
  return text.replace(/(?<=[\d?]) r (\d+|\?)/g, (_, left: string) => filled(remainder.written, left));
}

/** A time with am or pm is English, and stays so. */
export function writeTimes(text: string, { clock: [between, after] }: Notation): string {
  // In a sum of two, either may be a length of time.
  const suffix = /\d:\d\d.* [+−] \d+:\d\d/.test(text) ? "" : after;
  return text.replace(/(?<=\d):(\d\d)(?!\d| [ap]m)/g, (_, minutes: string) => between + minutes + suffix);
}

export function writeMoney(text: string, { money }: Notation): string {
  const amountOf = (pattern: string, amount: string): string =>
    filled(pattern.replace(" ", "\u00a0"), amount);
  return text.replace(/£(\d+)(\.\d\d)?|(\d+)p\b/g, (_, pounds?: string, part?: string, pence?: string) => {
    if (pence) return amountOf(money.pence, pence);
    return amountOf(money.pounds, (pounds ?? "") + (part?.padEnd(money.hasThreePlaces ? 4 : 3, "0") ?? ""));
  });
}

/** What stands for `£` or `p`. */
export function moneySign(unit: string, { money }: Notation): string {
  return filled(unit === "£" ? money.pounds : money.pence, "").trim();
}

/** `8,000` */
export function writeGroups(text: string, { group }: Notation): string {
  return text.replace(/(?<=\d),(?=\d{3})/g, group);
}
