// Tables as people save them, and the promise that both readers make about them.
import fc from "fast-check";
import Papa from "papaparse";
import { expect } from "vitest";

const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(text, "latin1"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
];

/** Gives a function from rows to a file. */
export const anySaving = fc
  .record({
    delimiter: fc.constantFrom(",", ";", "\t"),
    quotes: fc.boolean(),
    newline: fc.constantFrom("\n", "\r\n"),
    encoding: fc.nat(ENCODINGS.length - 1),
  })
  .map((style) => Object.assign((rows) => ENCODINGS[style.encoding](Papa.unparse(rows, style)), style));

/** Each row is read, a problem or skipped, and only one of them unless it is read with a warning. */
export function expectEveryRowAccountedFor({ tables: [{ entries }] }, count) {
  const rows = entries.filter(({ kind }) => kind !== "warning").map(({ row }) => row);
  expect(rows).toEqual(Array.from({ length: count }, (_, index) => index + 1));
}
