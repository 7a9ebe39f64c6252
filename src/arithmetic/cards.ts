// A practice deck holds its answers, so that it can ask anything that another mode did.
import { asListed, detailsOf, type ListedQuestion } from "../core/question-list.ts";

/** `7 × 8=56`, or JSON where the answer is more than a plain number. */
export function cardOf(question: ListedQuestion): string {
  return detailsOf(question) ? JSON.stringify(asListed(question)) : `${question.text}=${question.answer}`;
}

export function onCard(card: string): ListedQuestion {
  try {
    if (card.endsWith("}")) return JSON.parse(card) as ListedQuestion;
  } catch {
    // Read as a plain card, it has no number for an answer, and is refused.
  }
  const at = card.lastIndexOf("=");
  return { text: card.slice(0, Math.max(0, at)), answer: card.slice(at + 1) };
}
