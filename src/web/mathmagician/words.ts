import type { Topic } from "../../arithmetic/questions.ts";

export const TOPIC_NAMES: Readonly<Record<Topic, string>> = {
  "add-subtract": "Add and subtract",
  "multiply-divide": "Multiply and divide",
  "two-steps": "Two steps",
};

export const NOT_A_NUMBER = "Type a number, like 12.";

const OPERATORS: Readonly<Record<string, string>> = {
  "+": "plus",
  "−": "minus",
  "×": "times",
  "÷": "divided by",
};

/** Screen readers skip brackets and some signs. Questions are worked left to right, so a pause does for a bracket. */
export function spoken(text: string): string {
  return text.replace(/\((.*)\)/, "$1, all").replace(/[+−×÷]/g, (sign) => OPERATORS[sign] ?? sign);
}
