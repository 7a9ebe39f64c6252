import fc from "fast-check";
import { expect } from "vitest";

function placesIn(value, path = []) {
  if (typeof value !== "object" || value === null) return [path];
  // The first few of a long list stand for the rest.
  return [
    path,
    ...Object.keys(value)
      .slice(0, 14)
      .flatMap((key) => placesIn(value[key], [...path, key])),
  ].filter((place) => place.length);
}

const NASTY = [
  undefined,
  null,
  -1,
  0,
  1,
  0.5,
  500,
  21_600_000,
  1e21,
  "",
  "__proto__",
  "constructor",
  [],
  {},
  [[]],
  true,
];

/** Copies of a JSON value with one part replaced or removed. */
export function mutationsOf(original) {
  const replacement = fc.oneof(fc.constantFrom(...NASTY), fc.jsonValue({ maxDepth: 2 }));
  return fc.tuple(fc.constantFrom(...placesIn(original)), replacement).map(([path, value]) => {
    const copy = structuredClone(original);
    path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
    return JSON.parse(JSON.stringify(copy));
  });
}

export const refusal = (cause, words = "") => ({ ok: false, cause, problem: expect.stringContaining(words) });

export const SOME_REFUSAL = {
  ok: false,
  cause: expect.stringMatching(/^(foreign|cut-off|invalid|newer|too-large|mismatch)$/),
  problem: expect.stringMatching(/^[A-Z].{10,300}\.$/su),
};
