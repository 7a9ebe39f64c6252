import { message, type Message } from "../../core/message.ts";

export const QUESTION_LIMITS = { nesting: 8, digits: 12, exponent: 40, answer: 20 } as const;

/** Unwinds the reading of one question. Whoever parses a sum catches it with `attempt`. */
export class Unreadable extends Error {
  /**
   * `spelling` when the text is no mathematics at all, and so may still be a question in words. `key` when it is,
   * and the answer that came with it is wrong.
   */
  readonly fault: "spelling" | "value" | "key";
  readonly problem: Message;

  constructor(fault: Unreadable["fault"], problem: Message) {
    super(problem.code);
    this.fault = fault;
    this.problem = problem;
  }
}

export function attempt<Value>(read: () => Value): Value | Unreadable {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}

export function wrongKey(asked: string, truth: string, given: string): Unreadable {
  return new Unreadable(
    "key",
    asked.includes("=")
      ? // For translators: {question} is an equation, such as x + 1 = 3.
        message(
          "The answer to {question} is {right}, but the list says {given}. Fix the answer or leave it empty.",
          { question: asked, right: truth, given },
        )
      : // For translators: As in “6 × 7 is 42, but the list says 43.”
        message("{question} is {right}, but the list says {given}. Fix the answer or leave it empty.", {
          question: asked,
          right: truth,
          given,
        }),
  );
}
