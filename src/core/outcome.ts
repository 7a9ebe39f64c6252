import type { Message } from "./message.ts";

/** Why input was refused, for programs to act on. */
export type Cause =
  /** It is not the kind of thing that was asked for. */
  | "foreign"
  | "cut-off"
  /** A part is missing or holds something impossible. */
  | "invalid"
  /** A later release made it. */
  | "newer"
  | "too-large"
  /** The moves do not give what it claims. */
  | "mismatch";

export interface Refusal {
  readonly ok: false;
  readonly cause: Cause;
  /** For people: the place, the cause and the way out. */
  readonly problem: Message;
}

/** The answer to untrusted input. */
export type Outcome<Value> = { readonly ok: true; readonly value: Value } | Refusal;

export function accept<Value>(value: Value): Outcome<Value> {
  return { ok: true, value };
}

export function refuse(problem: Message, cause: Cause = "invalid"): Refusal {
  return { ok: false, cause, problem };
}

/** Someone else's text for use in a message, cut short, without codes that a terminal would obey or half a character. */
export function quote(text: string): string {
  return `“${text.slice(0, 40).replace(/\p{Cc}|\p{Cs}/gu, " ")}${text.length > 40 ? "…" : ""}”`;
}
