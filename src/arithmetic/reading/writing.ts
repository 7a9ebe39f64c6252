import type { ListedQuestion } from "../../core/question-list.ts";
import { writeAnswer } from "../answers/answer.ts";
import { fromListed } from "../listed.ts";
import { unmistakable } from "../numbers/notation.ts";
import { readQuestion } from "./question.ts";

const PREFIXES: Readonly<Record<string, string>> = { binary: "0b", hex: "0x" };

/** A question's answer as a list would give it, so that it is read back as it is. */
export function givenOf(question: ListedQuestion): string {
  const { text, answer, kind, alternatives = [] } = question;
  const kept = fromListed(question).answer;
  if (kept.kind === "quantity")
    return writeAnswer({ ...kept, written: unmistakable(answer) }).replace("−", "-");
  if (!kind) return unmistakable(answer);
  const prefix = PREFIXES[kind];
  const bare = prefix === undefined ? undefined : readQuestion(text, answer);
  if (prefix && !(bare?.ok && bare.value.kind === kind)) return prefix + answer;
  return [answer, ...alternatives].join(" | ");
}
