import { message } from "../../core/message.ts";
import { quote } from "../../core/outcome.ts";
import { choiceNamed } from "../answers/judge.ts";
import { ANSWER_LIMITS } from "../question-list.ts";
import type { Understood } from "./understood.ts";
import { Unreadable } from "./unreadable.ts";

/** `Which is prime? [4 | 6 | 7] = 7`. A backslash makes a bar or a bracket part of a choice. */
const WITH_CHOICES = /^(.*\S) \[((?:\\.|[^\\[\]])* \| (?:\\.|[^\\[\]])*)\](?: ?(?:=|→|->) ?(.+))?$/;

interface TypedChoices {
  readonly question: string;
  readonly choices: readonly string[];
  readonly answer: string;
}

export function choicesOnLine(line: string): TypedChoices | undefined {
  const [, question, all, answer = ""] = (line.includes(" | ") ? WITH_CHOICES.exec(line) : null) ?? [];
  if (!question || !all) return undefined;
  return {
    question,
    answer,
    choices: all.split(" | ").map((choice) => choice.trim().replace(/\\([\\|[\]])/g, "$1")),
  };
}

export function writeChoices(choices: readonly string[]): string {
  return `[${choices.map((choice) => choice.replace(/[\\|[\]]/g, "\\$&")).join(" | ")}]`;
}

/** `alone` is what the question gives without its choices, which settles or checks the right one where it is a sum. */
export function withChoices(
  text: string,
  given: string | undefined,
  all: readonly string[],
  alone: (answer: string | undefined) => Understood | Unreadable,
): Understood {
  const choices = [...new Set(all)];
  if (choices.length > ANSWER_LIMITS.choices)
    throw new Unreadable(
      "value",
      // For translators: “It” is a multiple-choice question, and choices are the answers that it offers.
      message("It has more than the limit of {limit} choices.", { limit: ANSWER_LIMITS.choices }),
    );
  if (choices.some(({ length }) => length > ANSWER_LIMITS.choice))
    throw new Unreadable(
      "value",
      message("A choice is longer than the limit of {limit} characters.", { limit: ANSWER_LIMITS.choice }),
    );
  if (choices.length < 2) throw new Unreadable("value", message("Its choices are all the same."));
  const named = (typed: string): string | undefined =>
    choiceNamed({ kind: "choice", choices, right: "" }, typed);
  const isChecked = (read: Understood | Unreadable): read is Understood =>
    "key" in read && read.key === "checked";

  if (given === undefined) {
    const [answer, another] = choices.filter((choice) => isChecked(alone(choice)));
    if (answer === undefined || another !== undefined)
      throw new Unreadable("value", message("It does not say which choice is right."));
    return { ...withChoices(text, answer, choices, alone), key: "worked out" };
  }
  const answer = choices.includes(given) ? given : named(given);
  if (answer === undefined)
    throw new Unreadable(
      "value",
      message("Its answer, {answer}, is not among its choices.", { answer: quote(given) }),
    );
  const read = alone(answer);
  if (read instanceof Unreadable && read.fault === "key") throw read;
  const warning = "key" in read ? read.warning : undefined;
  const key = isChecked(read) ? "checked" : "trusted";
  return {
    text: isChecked(read) ? read.text : text,
    answer,
    kind: "choice",
    choices,
    key,
    ...(warning && { warning }),
  };
}
