import type { AnswerEntry } from "./parts.ts";

export const DIGITS: AnswerEntry = { keys: "123456789⌫0✓", layout: "digits" };

/** The digits, and up to six more keys. */
export function digitsAnd(extras: string): AnswerEntry {
  return { keys: DIGITS.keys + extras, layout: "extras" };
}

/** The space is for mixed numbers. */
export const SIGNED = digitsAnd("−./␣");
