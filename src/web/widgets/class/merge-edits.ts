import { fingerprint } from "../../../core/board.ts";
import { message } from "../../../core/message.ts";
import { accept, refuse, type Outcome } from "../../../core/outcome.ts";

/** Pupils are the same in whatever order they were ticked. */
function isSame(a: unknown, b: unknown): boolean {
  const sorted = (_: string, value: unknown): unknown => (Array.isArray(value) ? value.toSorted() : value);
  const textOf = (value: unknown): string => fingerprint(JSON.parse(JSON.stringify([value], sorted)), []);
  return textOf(a) === textOf(b);
}

/**
 * Another tab or a colleague may save while a form is open. This lays the members that the form has changed over
 * what the server has now, and refuses if one of them was changed there too.
 */
export function mergeEdits<Details extends object>(
  opened: Details,
  edited: Details,
  now: Details,
): Outcome<Details> {
  const names = Object.keys(edited) as (keyof Details)[];
  const changed = names.filter((name) => !isSame(edited[name], opened[name]));
  if (changed.some((name) => !isSame(now[name], opened[name]) && !isSame(now[name], edited[name])))
    return refuse(
      message("This was changed somewhere else while you had it open. Press Cancel, and open it again."),
    );
  return accept({ ...now, ...Object.fromEntries(changed.map((name) => [name, edited[name]])) });
}
