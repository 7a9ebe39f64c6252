// A question's English text never changes. To be translated, it is read back into the message that would write it.
import type { Message, MessageValue } from "../../core/message.ts";

/** A message whose values are the patterns of what may stand in their places. */
type TextForm = Message;

function patternOf({ code, values = {} }: TextForm): RegExp {
  const source = code.replace(/\{(\w+)\}|[?.()]/g, (sign, name?: string) =>
    name ? `(?<${name}>${values[name] as string})` : `\\${sign}`,
  );
  return new RegExp(`^${source}$`);
}

export function readerOf(forms: readonly TextForm[]): (text: string) => Message | undefined {
  const patterns = forms.map((form) => ({ code: form.code, pattern: patternOf(form) }));
  return (text) => {
    const found = patterns.find(({ pattern }) => pattern.test(text));
    return found && { code: found.code, values: { ...found.pattern.exec(text)?.groups } };
  };
}

/** Changes each value that is a text. */
export function withValues(
  { code, values = {} }: Message,
  change: (value: string, name: string) => MessageValue,
): Message {
  const changed = Object.entries(values).map(
    ([name, value]) => [name, typeof value === "string" ? change(value, name) : value] as const,
  );
  return { code, values: Object.fromEntries(changed) };
}
