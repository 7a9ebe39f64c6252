export const QUESTION_LIMITS = { nesting: 8, digits: 12, exponent: 40, answer: 20 } as const;

/** Unwinds the reading of one question. It never leaves this folder. */
export class Unreadable extends Error {
  /**
   * `spelling` when the text is no mathematics at all, and so may still be a question in words. `key` when it is,
   * and the answer that came with it is wrong.
   */
  readonly fault: "spelling" | "value" | "key";

  constructor(fault: Unreadable["fault"], message: string) {
    super(message);
    this.fault = fault;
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
  const cure = "Fix the answer or leave it empty.";
  return new Unreadable(
    "key",
    asked.includes("=")
      ? `The answer to ${asked} is ${truth}, but the list says ${given}. ${cure}`
      : `${asked} is ${truth}, but the list says ${given}. ${cure}`,
  );
}
