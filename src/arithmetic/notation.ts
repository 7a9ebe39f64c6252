// What the readers, the typesetter and the speaker of questions agree on.

export const LONGEST_QUESTION = 120;

export const RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
export const POWER = `⁻?[${RAISED_DIGITS}]+`;

/** `⁻¹²` as `−12`. */
export function lowered(power: string): string {
  return power.normalize("NFKC");
}

/** It has words or money, as opposed to only numbers, signs and an unknown. */
export function isInWords(text: string): boolean {
  return /\p{L}{2}|\p{Sc}/u.test(text.replace(/\bof\b|\bxx\b/gi, " "));
}

/** A fourth place keeps `1.250` from being read as thousands. */
export function unmistakable(number: string): string {
  return number.replace(/\.\d{3}$/, "$&0");
}
