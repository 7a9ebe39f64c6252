// Where a question ends and its answer begins, when both stand on one line.
import { withoutUnknown } from "../answers/typed.ts";
import { givenNumber, isNumber } from "./numbers.ts";

type Halves = readonly [question: string, answer: string];

/** A lone A or R counts only after a question mark, and not where more letters name more choices. */
const LABELLED =
  /^(.+?)(?: (?:Answer|Ans|Antwort|Lösung|R[ée]ponse|Rép|Respuesta|Resposta|Resp|Solución|الجواب|الإجابة)| ?答案|(?<=\?) [AR](?!.* [B-Z] ?:))\.? ?[:：] ?([^:]*[\p{L}\d].*)$/u;

/** `Half of 50? Answer: 25`. */
export function splitAtLabel(line: string): Halves | undefined {
  const [, asked, answer] = LABELLED.exec(line) ?? [];
  return asked && answer ? [asked, answer] : undefined;
}

/** `?² = 49 → 7`, or `3x = 6, x = 2`. An arrow leaves no doubt, so it goes before any equals sign. */
export function splitAtArrow(line: string): Halves | undefined {
  const [, asked, after] = /^(.+) (?:→|->|=>) (?![?_])(.+)$/.exec(line) ?? [];
  if (asked && after && (line.includes(" → ") || !withoutUnknown(after).includes("="))) return [asked, after];
  const [, tight, number = ""] =
    /^(.+?)(?: ?(?:→|->|=>) ?|(?<==.*), (?=[a-z?] ?= ?[^=]*$))(.+)$/.exec(line) ?? [];
  const letter = /^[a-z]/.exec(number)?.[0];
  // In "If x = 3, y = 4" the second part is not the answer to the first.
  const isOwnUnknown = !letter || new RegExp(`(?<![a-z])${letter}(?![a-z])`).test(tight ?? "");
  return tight && isOwnUnknown && isNumber(withoutUnknown(number)) ? [tight, number] : undefined;
}

const GAP = String.raw`(?:_+|[□☐▢⬜]|\?)`;
const SIGN = String.raw`(?:[-−–+×*÷/]|(?<= )x(?= ))`;
const LETTER = String.raw`(?<![\p{L}'’])[a-z](?![\p{L}'’])`;
/** The numbers, signs, gaps and lone letters at the end of a text. */
const TAIL = new RegExp(String.raw`(?:[\d.()²³^√ ]|${SIGN}|${GAP}|${LETTER})*$`, "u");
const GAP_IN_SUM = new RegExp(
  String.raw`(?:${SIGN}|\b(?:of|double|twice|half)) ?${GAP}|${GAP} ?(?:${SIGN}|%)`,
  "iu",
);
const WORD_FOR_GAP =
  /^(?:what|which)(?: number)? (?:times|plus|minus|divided|multiplied|added|[-−+×x*÷]) (?:by |to )?[\d.]+$/i;
const CLAIM = /^(?:true or false|is it true|is|does|check|show|prove|explain)\b/i;

/** Whether the text stops in the middle of an equation, as "Find x if x + 6" and "What is 2b when b" do. */
function stopsInEquation(text: string, answer: string): boolean {
  const tail = TAIL.exec(text)?.[0] ?? "";
  const before = text.slice(0, text.length - tail.length);
  if (GAP_IN_SUM.test(`${before.slice(-8)}${tail}`) && !/= ?$/.test(before)) return true;
  if (
    /\b(?:if|when|where|given)(?: the| its)? \p{L}+$/iu.test(text) &&
    /^\d/.test(answer) &&
    !/\bif \p{L}+ed$/iu.test(text)
  )
    return true;
  if (WORD_FOR_GAP.test(text)) return true;
  if (CLAIM.test(text) && /\d ?$/.test(tail) && isNumber(answer)) return true;
  if (/\? ?$|= ?$/.test(tail) || /= ?$/.test(before)) return false;

  const letters =
    tail
      .replace(/\ba (?=\/?\d)/, "")
      .replace(/(?<=[\d)] ?)x(?= ?[\d(])/g, "×")
      .match(new RegExp(LETTER, "gu")) ?? [];
  const unknowns = letters.filter((letter) => !new RegExp(`\\b${letter} ?(?:=|is) ?[-−]?\\d`).test(before));
  // The article in "a square" names no unknown.
  const isNamed = unknowns.some((letter) =>
    new RegExp(letter === "a" ? "\\da\\b" : `(?<![\\p{L}'’])(?<!\\d )${letter}(?![\\p{L}'’])`, "u").test(
      before,
    ),
  );
  // "Centimetres in 2 m" and "Change from 50p − 20p" end in units.
  const isUnit = (letter: string): boolean =>
    /[pmglhs]/.test(letter) &&
    new RegExp(`\\d ?${letter}`).test(tail) &&
    !new RegExp(`(?:^|[^\\d] )${letter}\\b`).test(before);
  if (unknowns.every(isUnit)) return false;
  if (/^simplify|^expand|^factori[sz]e/i.test(text) || !/\d/.test(answer)) return false;
  return (
    isNamed ||
    new RegExp(`${SIGN}|\\d[a-z]|[²³^]`, "u").test(tail) ||
    /(?:\b(?:if|when|where|given|with|that|and|let)|[,:]) ?$/i.test(before)
  );
}

const INSTRUCTION =
  /^(?:explain|show|why|give|write|prove|round|use|answer|circle|tick|choose|pick|draw|check|how|what)\b/i;

/** After a question mark may stand the answer, or more of the question. */
function isShortAnswer(text: string): boolean {
  if (givenNumber(text, ".") ?? givenNumber(text, ",")) return true;
  return text.split(" ").length <= 3 && !/[.?!:)\]_]$| or /.test(text) && !INSTRUCTION.test(text);
}

/** At its last equals sign, or else after its question mark. Undefined where that would cut the question itself. */
export function splitAtAnswer(line: string): Halves | undefined {
  const [, asked, answer] = /^(.*\S) ?(?<![<>!=])= ?([^=]+)$/.exec(line) ?? [];
  const goesOn =
    answer !== undefined && /\?|_{2}|□|[\d)][,.;:] \p{L}|\d,? (?:what|how|find|then|and|so)\b/iu.test(answer);
  if (asked && answer && !goesOn) {
    const [, question, unknown] = /^(.*[?.]) ([a-z])$/.exec(asked) ?? [];
    if (question && unknown) return [question, answer];
    return stopsInEquation(asked, answer) ? undefined : [asked, answer];
  }
  const [, question, after] = /^(.*\?) ([^=]+)$/.exec(line) ?? [];
  // In "5 m = ? cm" the question mark is a gap.
  const isGap = /= ?\?$/.test(question ?? "") && !/\d/.test(after ?? "");
  return question && after && !isGap && isShortAnswer(after) ? [question, after] : undefined;
}
