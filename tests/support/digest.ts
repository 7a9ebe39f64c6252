import { createHash } from "node:crypto";

/** Sums up the events of some kinds, so that a golden replay stays true when new kinds are added. */
export function digestOf(events, kinds) {
  const text = JSON.stringify(
    events.filter(({ kind }) => kinds.includes(kind)),
    (_, value) => {
      if (typeof value === "bigint") return String(value);
      return value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
    },
  );
  return createHash("sha256").update(text).digest("hex");
}
