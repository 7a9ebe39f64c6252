// A list for other programs. CSV and GIFT are read back as the same list.
import { CHOICE_LETTERS } from "../../arithmetic/answers/answer.ts";
import { fromListed } from "../../arithmetic/listed.ts";
import { showAnswer } from "../../arithmetic/questions.ts";
import { writeChoices } from "../../arithmetic/reading/choices.ts";
import { givenOf } from "../../arithmetic/reading/writing.ts";
import type { ListedQuestion, QuestionList } from "../../core/question-list.ts";
import { BYTE_ORDER_MARK, csvLines } from "../encodings/csv.ts";
import { undecorated } from "./cells/cells.ts";

/** A bullet of its own keeps "1. Mai" from losing its number, and an equals sign keeps "[2]" from being taken for marks. */
function guarded(text: string): string {
  const ended = undecorated(`. ${text}`) === `. ${text}` ? text : `${text} =`;
  return undecorated(ended) === ended && !/^[#']/.test(text) ? ended : `• ${ended}`;
}

export function writeListCsv({ title, questions }: QuestionList, separator?: string): string {
  const width = Math.max(...questions.map(({ choices = [] }) => choices.length));
  const options = Array.from(CHOICE_LETTERS.slice(0, width), (letter) => `Option ${letter}`);
  const rows = questions.map((one) => [
    guarded(one.text),
    givenOf(one),
    ...options.map((_, at) => one.choices?.[at] ?? ""),
  ]);
  return (
    BYTE_ORDER_MARK +
    csvLines(
      [[`# ${title}`], ["Question", width > 0 ? "Answer text" : "Answer", ...options], ...rows],
      separator,
    )
  );
}

function escaped(text: string): string {
  return text.replace(/[\\:#={}~]/g, "\\$&");
}

/** A weight in front keeps a per cent sign from being taken for one. */
function option(sign: "=" | "~", text: string): string {
  return sign + (text.startsWith("%") ? `%${sign === "=" ? 100 : 0}%` : "") + escaped(text);
}

function giftAnswers(question: ListedQuestion): string {
  const { answer, kind, unit, form, choices, alternatives = [] } = question;
  if (choices?.join() === "True,False") return answer.toUpperCase();
  if (choices) return choices.map((choice) => option(choice === answer ? "=" : "~", choice)).join(" ");
  if (!kind && !unit && !form && /^-?[\d.]+$/.test(answer)) return `#${answer}`;
  const accepted =
    kind === "word"
      ? [answer, ...alternatives]
      : [givenOf(question), ...(unit ? [givenOf({ ...question, unit: undefined })] : [])];
  return accepted.map((text) => option("=", text).replaceAll("*", "\\*")).join(" ");
}

export function writeListGift({ title, questions }: QuestionList): string {
  const blocks = questions.map(
    (one, index) => `::Q${index + 1}::[plain]${escaped(guarded(one.text))} {${giftAnswers(one)}}`,
  );
  return `${[`$CATEGORY: ${title.replaceAll("/", "//")}`, ...blocks].join("\n\n")}\n`;
}

/** For a terminal. */
export function tabbedLine(question: ListedQuestion): string {
  const { text, answer, unit, choices } = question;
  return [
    text,
    unit ? showAnswer(fromListed(question)) : answer,
    ...(choices ? [writeChoices(choices)] : []),
  ].join("\t");
}
