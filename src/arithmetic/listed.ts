import type { ListedQuestion } from "../core/question-list.ts";
import type { Question } from "./questions.ts";
import { readTypedNumber } from "./numbers/typed-number.ts";
import { writeAnswer, type Answer } from "./answers/answer.ts";
import { readAddress, readNumeral, readRemainder, readTime } from "./answers/typed.ts";

/** Undefined if the answer is not of the kind that the question says. */
export function answerOf({
  answer,
  kind,
  unit,
  form,
  choices = [],
  alternatives = [],
}: ListedQuestion): Answer | undefined {
  switch (kind) {
    case undefined: {
      const value = readTypedNumber(answer).at(-1);
      return value && (unit ?? form) ? { kind: "quantity", value, written: answer, unit, form } : value;
    }
    case "remainder":
      return readRemainder(answer);
    case "time":
      return readTime(answer);
    case "word":
      return { kind, accepted: [answer, ...alternatives] };
    case "choice":
      return choices.includes(answer) ? { kind, choices, right: answer } : undefined;
    case "binary":
    case "hex":
      return readNumeral(kind, answer);
    case "address":
      return readAddress(answer);
  }
}

/** For a question that has been checked. */
export function fromListed(listed: ListedQuestion): Question {
  const { text } = listed;
  const answer = answerOf(listed);
  if (!answer) throw new RangeError(`The answer to ${text} cannot be read.`);
  return answer.kind ? { text, answer } : { text, answer, written: listed.answer.replace("-", "−") };
}

export function toListed({ text, answer, written }: Question): ListedQuestion {
  const shown = written ?? writeAnswer(answer);
  switch (answer.kind) {
    case undefined:
      return { text, answer: shown };
    case "quantity":
      return { text, answer: answer.written, unit: answer.unit, form: answer.form };
    case "word":
      return { text, answer: shown, kind: answer.kind, alternatives: answer.accepted.slice(1) };
    case "choice":
      return { text, answer: shown, kind: answer.kind, choices: answer.choices };
    default:
      return { text, answer: shown, kind: answer.kind };
  }
}
