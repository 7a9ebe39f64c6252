export const QUESTION_LIMITS = { nesting: 8, digits: 12, exponent: 40, answer: 20 } as const;

/** Unwinds the reading of one question. It never leaves this folder. */
export class Unreadable extends Error {
  /** `spelling` when the text is no mathematics at all, and so may still be a question in words. */
  readonly fault: "spelling" | "value";

  constructor(fault: Unreadable["fault"], message: string) {
    super(message);
    this.fault = fault;
  }
}
