import { writeChoices } from "../../arithmetic/reading/choices.ts";
import { readQuestion } from "../../arithmetic/reading/question.ts";
import { givenOf } from "../../arithmetic/reading/writing.ts";
import { asListed, type ListedQuestion, type QuestionList } from "../../core/question-list.ts";
import { undecorated } from "./cells/cells.ts";

/** One comma between words is safe. Any other delimiter needs quotes around the line. */
const MIGHT_BE_CELLS = /[;|"{]|,(?! \p{L}{2})|,.*,|=.*,|^(?!.*\p{L}{2}.*,).*,/u;

function readsAs(line: string, question: ListedQuestion): boolean {
  const read = readQuestion(line);
  return read.ok && JSON.stringify(asListed(read.value)) === JSON.stringify(asListed(question));
}

/** With its answer only where that cannot be worked out, so that a sum can be edited alone. */
export function lineOf(question: ListedQuestion): string {
  const { text, choices } = question;
  const given = choices ? question.answer : givenOf(question);
  const plain = [text, ...(text.includes("=") ? [] : [`${text} = ${given}`])].find(
    (one) => undecorated(one) === one && readsAs(one, question),
  );
  const line =
    plain ??
    (choices
      ? `${text} ${writeChoices(choices)} ${/[)\]]$/.test(given) ? "→" : "="} ${given}`
      : `${text} → ${given}`);
  // A bullet of its own keeps "1. Mai" from losing its number.
  const bullet =
    /^(?:[#"'[{]|<[?!]|<(?:quiz|html|svg)|[-–] |\d+: |sep=|::|answer ?:)/i.test(text) ||
    undecorated(`${text} =`) !== `${text} =`
      ? "• "
      : "";
  const needsQuotes =
    choices && !plain ? line.includes("{") : MIGHT_BE_CELLS.test(text) || /[,;"{]/.test(given);
  return needsQuotes ? `"${bullet}${line.replaceAll('"', '""')}"` : bullet + line;
}

export function writeListFile({ title, questions }: QuestionList): string {
  return [`# ${title}`, ...questions.map(lineOf), ""].join("\r\n");
}
