import * as v from "valibot";
import { isInWords } from "../../arithmetic/numbers/notation.ts";
import { listSchema } from "../../arithmetic/question-list.ts";
import { readMaths } from "../../arithmetic/reading/maths.ts";
import { check } from "../../core/check.ts";
import { message } from "../../core/message.ts";
import { refuse, type Outcome } from "../../core/outcome.ts";
import { detailsOf, type QuestionList } from "../../core/question-list.ts";
import { openCode, writeCode } from "../encodings/packing.ts";
import { tidy } from "../encodings/text.ts";

/** The longest list fits. */
const LIMITS = { characters: 300_000, bytes: 300_000 };

/** An arcade that knows only plain numbers must not open a list that has other answers. */
const VERSIONS = { plain: 1, withDetails: 2 };

/** Questions and answers stand apart, because that compresses best. */
const payload = v.object({
  title: v.string(),
  texts: v.array(v.string()),
  answers: v.array(v.string()),
  details: v.optional(v.array(v.record(v.string(), v.unknown()))),
});

/** A whole list as characters for a link. docs/formats.md describes it. */
export function writeListCode({ title, questions }: QuestionList): Promise<string> {
  const texts = questions.map(({ text }) => text);
  const answers = questions.map(({ answer }) => answer);
  if (!questions.some(detailsOf)) return writeCode(JSON.stringify({ title, texts, answers }), VERSIONS.plain);
  const details = questions.map((question) => detailsOf(question) ?? {});
  return writeCode(JSON.stringify({ title, texts, answers, details }), VERSIONS.withDetails);
}

/** Anyone can write a link, so its plain sums are checked. Questions in words are trusted, as every release has. */
export async function readListCode(code: string): Promise<Outcome<QuestionList>> {
  const opened = await openCode(code, "list", LIMITS, VERSIONS.withDetails);
  // For translators: A label for a list of questions, in “{subject} has no {part}.” and the like.
  const shell = opened.ok ? check(payload, opened.value, message("The list")) : opened;
  if (!shell.ok) return shell;
  const { title, texts, answers, details } = shell.value;
  const questions = texts.map((text, index) => ({
    ...details?.[index],
    text: tidy(text),
    answer: answers[index],
  }));
  const list = check(listSchema, { title: tidy(title), questions }, message("The list"));
  if (!list.ok) return list;
  for (const [index, { text, answer, kind, unit }] of list.value.questions.entries()) {
    const isBare = !kind && !isInWords(text);
    const read = isBare ? readMaths(text, unit === "%" ? `${answer}%` : answer, ".") : undefined;
    if (read && "fault" in read && read.fault === "key")
      return refuse(message("Question {number}: {problem}", { number: index + 1, problem: read.problem }));
  }
  return list;
}
