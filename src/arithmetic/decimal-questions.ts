// Questions with decimals are made in whole tenths or hundredths, so that no float comes into them.
import type { Dice } from "../core/random.ts";
import { showDecimal } from "./numbers/decimal.ts";
import { exact } from "./numbers/exact.ts";
import { question, type Question } from "./questions.ts";

/** So many tenths, or other parts, with a decimal point. */
export function showParts(top: number, bottom = 10): string {
  return showDecimal(exact(BigInt(top), BigInt(bottom))) ?? "";
}

export function decimal(text: string, top: number, bottom = 10): Question {
  return { ...question(text, top, bottom), written: showParts(top, bottom) };
}

/** It does not end in 0, so as tenths it is not whole. */
export function notRound(roll: Dice, leastTens: number, mostTens: number): number {
  return 10 * roll(leastTens, mostTens) + roll(1, 9);
}
