/** The answer to untrusted input: a value, or a sentence that names the cause and the way out. */
export type Outcome<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly problem: string };

export function accept<Value>(value: Value): Outcome<Value> {
  return { ok: true, value };
}

export function refuse(problem: string): Outcome<never> {
  return { ok: false, problem };
}

/** Someone else's text for use in a message, cut so that it cannot crowd the message out. */
export function quote(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}
