import { message } from "../../../core/message.ts";
import { upTo } from "../../../core/nth.ts";
import type { Option } from "../../../core/option.ts";
import { OPERATIONS, type Range, type Settings, type Sprint } from "../rules/types.ts";

/** A plus in a URL arrives as a space. */
export function partsOf(text: string): readonly string[] {
  return text
    .replace(/\s*[-–]\s*/g, "-")
    .split(/[\s,;]+/)
    .filter(Boolean);
}

/** `2-12`, or `7` for that number alone. */
export function readRange(text: string, [least, most]: Range): Range | undefined {
  const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  const range = [Number(from), Number(to)] as const;
  return least <= range[0] && range[0] <= range[1] && range[1] <= most ? range : undefined;
}

// For translators: What an option in an address may be. It follows “Try”.
export const ANY_OPERATIONS = message("any of {operations}, with commas between", {
  operations: OPERATIONS.join(", "),
});

export function readOperations(text: string): Sprint["operations"] | undefined {
  const wanted = new Set(partsOf(text));
  const known = OPERATIONS.filter((operation) => wanted.has(operation));
  return known.length > 0 && known.length === wanted.size ? known : undefined;
}

export function tablesUpTo(largest: number): Option<Settings> {
  return {
    // For translators: What an option in an address may be. It follows “Try”. Keep the examples as they are. These are times tables.
    expects: message("tables from 1 to {largest}, such as 3,4,8 or 2-12", { largest }),
    apply(settings, text) {
      const read = partsOf(text).map((part) => readRange(part, [1, largest]));
      const chosen = upTo(largest + 1).filter((table) =>
        read.some((range) => range && range[0] <= table && table <= range[1]),
      );
      return chosen.length > 0 && !read.includes(undefined) ? { ...settings, tables: chosen } : undefined;
    },
    show: (settings) => settings.tables?.join() ?? "",
  };
}
