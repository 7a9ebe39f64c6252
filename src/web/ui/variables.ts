import type { CSSProperties } from "react";

/** Hands values to a style sheet as custom properties. */
export function variables(values: Readonly<Record<string, string | number>>): CSSProperties {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
}
