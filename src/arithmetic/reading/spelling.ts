import { lowered, POWER } from "../numbers/notation.ts";
import { toAscii } from "../numbers/typed-number.ts";

/** In order. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [
    /^(?:what is|what's|how much is|calculate|work out|evaluate|find|multiply|solve(?: for [a-z]\b)?)[:,]? ?/,
    "",
  ],
  [/sqrt|(?:the )?square root of/g, "√"],
  [/\*\*/g, "^"],
  [/\btimes\b|\bmultiplied by\b|\*/g, "×"],
  [/\bdivided by\b|[:∶➗]/g, "÷"],
  [/\bplus\b|➕/g, "+"],
  [/\bminus\b/g, "-"],
  [/ ?\bsquared\b/g, "^2"],
  [/ ?\bcubed\b/g, "^3"],
  [/ ?\bper ?cent\b/g, "%"],
  [/[[{]/g, "("],
  [/[\]}]/g, ")"],
  [/_+ ?\?$|_+|[□☐▢⬜◻■]|\( *\)|\.{3,}|…+|\?+/g, "?"],
];

/** One spelling for each sign: `+ - × ÷ / ^ √ % ( ) = ?`. The letter x is left for the caller to decide. */
export function respelled(text: string): string {
  const plain = toAscii(
    text
      .replace(new RegExp(POWER, "g"), (raised) => `^${lowered(raised)}`)
      .replace(/[·⋅∙•✕✖⨯∗]/g, "×")
      .replace(/\ufe0f/g, ""),
  );
  return SPELLINGS.reduce((so, [spelling, sign]) => so.replace(spelling, sign), plain.toLowerCase()).trim();
}

/**
 * An x between two things is a times sign, and elsewhere the unknown. Before a minus it can be either: `3 x -2` and
 * `3x - 2 = 10`.
 */
export function withTimesSigns(text: string, beforeMinus: boolean): string {
  const following = beforeMinus ? String.raw`[\d.(√?a-z-]` : String.raw`[\d.(√?a-z]`;
  return text.replace(new RegExp(String.raw`([\d)%?] ?|\b[a-z] )[xх](?= ?${following})`, "g"), "$1×");
}
