// What the readers, the typesetter and the speaker of questions agree on.

export const LONGEST_QUESTION = 120;
/** Of those that are typed. */
export const LONGEST_ANSWER = 40;
export const LONGEST_NUMBER = 24;

const RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
export const POWER = `⁻?[${RAISED_DIGITS}]+`;

/** `-12` as `⁻¹²`. */
export function raised(power: string): string {
  return Array.from(power, (digit) => RAISED_DIGITS[Number(digit)] ?? "⁻").join("");
}

/** `⁻¹²` as `−12`. */
export function lowered(power: string): string {
  return power.normalize("NFKC");
}

/** It has words, units or money, as opposed to only numbers, signs and an unknown. */
export function isInWords(text: string): boolean {
  return /\p{L}{2}|\p{Sc}|^[^=]*\d ?[pmgl]\b[^=]*$/u.test(text.replace(/\bof\b|\bxx\b/gi, " "));
}

/** A fourth place keeps `1.250` from being read as thousands. */
export function unmistakable(number: string): string {
  return number.replace(/\.\d{3}$/, "$&0");
}
