import type { ListedQuestion } from "../../arithmetic/questions.ts";
import { readQuestion } from "../../arithmetic/reading/question.ts";
import type { QuestionList } from "../../games/mathmagician/types.ts";
import { withoutCounter } from "./cells.ts";

/** With its answer only where that cannot be worked out, so that a sum can be edited alone. */
export function lineOf({ text, answer }: ListedQuestion): string {
  const alone = readQuestion(text);
  if (alone.ok && alone.value.text === text && alone.value.answer === answer) return text;
  // A bullet of its own keeps "1. Mai" from losing its number.
  const bullet = /^[#"]/.test(text) || withoutCounter(text) !== text ? "• " : "";
  return `${bullet}${text} ${text.includes("=") ? "→" : "="} ${answer.replace(/\.\d{3}$/, "$&0")}`;
}

/** Text rather than CSV, which a spreadsheet would fill with dates. */
export function writeListFile({ title, questions }: QuestionList): string {
  return [`# ${title}`, ...questions.map(lineOf), ""].join("\r\n");
}
