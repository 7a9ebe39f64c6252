import * as v from "valibot";
import { ANSWER_KINDS, NUMBER_FORMS, type ListedQuestion, type QuestionList } from "../core/question-list.ts";
import { dice, shuffled } from "../core/random.ts";
import { listOf } from "../core/schema.ts";
import { CHOICE_LETTERS } from "./answers/answer.ts";
import { answerOf, fromListed } from "./listed.ts";
import { onCard } from "./cards.ts";
import { LONGEST_ANSWER, LONGEST_QUESTION } from "./numbers/notation.ts";
import type { Question } from "./questions.ts";

/** `bytes` is of its JSON, which must fit in a link and in a request. */
export const LIST_LIMITS = { questions: 500, title: 60, bytes: 280_000 } as const;

export const ANSWER_LIMITS = {
  choices: CHOICE_LETTERS.length,
  choice: 120,
  alternatives: 9,
  unit: 16,
} as const;

function textUpTo(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.minLength(1), v.maxLength(longest));
}

function hasOnlyItsOwnDetails({ kind, answer, unit, form, choices, alternatives }: ListedQuestion): boolean {
  if (kind !== "choice" && (choices ?? answer.length > LONGEST_ANSWER)) return false;
  return (kind === "word" || !alternatives) && (kind === undefined || !(unit ?? form));
}

const listedQuestion: v.GenericSchema<ListedQuestion> = v.pipe(
  v.strictObject({
    text: textUpTo(LONGEST_QUESTION),
    answer: textUpTo(ANSWER_LIMITS.choice),
    kind: v.optional(v.picklist(ANSWER_KINDS)),
    unit: v.optional(textUpTo(ANSWER_LIMITS.unit)),
    form: v.optional(v.picklist(NUMBER_FORMS)),
    choices: v.optional(listOf(textUpTo(ANSWER_LIMITS.choice), 2, ANSWER_LIMITS.choices)),
    alternatives: v.optional(listOf(textUpTo(LONGEST_ANSWER), 0, ANSWER_LIMITS.alternatives)),
  }),
  v.forward(
    v.check((question) => hasOnlyItsOwnDetails(question) && answerOf(question) !== undefined),
    ["answer"],
  ),
);

export const listSchema: v.GenericSchema<QuestionList> = v.strictObject({
  title: v.pipe(v.string(), v.maxLength(LIST_LIMITS.title)),
  questions: listOf(listedQuestion, 1, LIST_LIMITS.questions),
});

/** True and false have an order of their own, and "both A and B" needs the one that it was written for. */
const KEEPS_ITS_PLACE =
  /^(?:true|false|yes|no)$|\b(?:above|both|neither|(?:all|none) of|[a-f] (?:and|or) [a-f])\b/i;

/** Choices keep the teacher's order, unless the right one nearly always stands first, as Moodle's files have it. */
export function questionsOf({ questions }: QuestionList): readonly Question[] {
  const movable = questions.filter(({ choices }) =>
    choices?.every((choice) => !KEEPS_ITS_PLACE.test(choice)),
  );
  const rightFirst = movable.filter(({ choices, answer }) => choices?.[0] === answer);
  const mixed = new Set(rightFirst.length > Math.max(2, 0.7 * movable.length) ? movable : []);
  return questions.map((question, index) =>
    fromListed(
      mixed.has(question)
        ? { ...question, choices: shuffled(dice(0, question.text, index), question.choices ?? []) }
        : question,
    ),
  );
}

export const cardSchema: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.check((text) => v.is(listedQuestion, onCard(text))),
);
