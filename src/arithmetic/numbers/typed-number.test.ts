import fc from "fast-check";
import { expect, test } from "vitest";
import { exact, showExact } from "./exact.ts";
import { readTypedNumber } from "./typed-number.ts";

const read = (text) => readTypedNumber(text).map(showExact);

test.each([
  ["12", "12"],
  ["  12\u00a0", "12"],
  ["1 2", "12"],
  ["+ 12", "12"],
  ["0012", "12"],
  ["-0", "0"],
  ["-7", "−7"],
  ["− 7", "−7"],
  ["–7", "−7"],
  ["－７", "−7"],
  ["ー７", "−7"],
  ["\u200f٤٢", "42"],
  ["۴۲", "42"],
  ["४२", "42"],
  ["𝟜𝟚", "42"],
  ["1 000 000", "1000000"],
  ["1,000,000", "1000000"],
  ["1.000.000", "1000000"],
  ["1’000", "1000"],
  ["12,34,567", "1234567"],
  ["1,234.5", "2469/2"],
  ["1.234,5", "2469/2"],
  ["12.0", "12"],
  ["12.", "12"],
  [",5", "1/2"],
  ["0,750", "3/4"],
  ["٠٫٥", "1/2"],
  ["3/4", "3/4"],
  ["24 / 2", "12"],
  ["-6/8", "−3/4"],
  ["1 1/2", "3/2"],
  ["1 000/2", "500"],
  ["1,000/2", "500"],
  ["1 200/100", "12"],
  ["1½", "3/2"],
  ["¾", "3/4"],
  ["12.000000000000000001", "12000000000000000001/1000000000000000000"],
])("%j is %s", (text, value) => {
  expect(read(text)).toEqual([value]);
});

test("a mark before three digits may group thousands or begin decimals", () => {
  expect(read("1,250")).toEqual(["1250", "5/4"]);
  expect(read("12.000")).toEqual(["12000", "12"]);
});

test.each([
  "",
  "-",
  ".",
  "abc",
  "12a",
  "7²",
  "1e3",
  "0x10",
  "3+4",
  "--3",
  "3-",
  "1/0",
  "1/2/3",
  "1.2.3",
  "1,23,4",
  "1,000.000,0",
])("%j is no number", (text) => {
  expect(read(text)).toEqual([]);
});

test.each(["en-GB", "de-DE", "fr-FR", "de-CH", "sv-SE", "en-IN", "ar-EG", "fa-IR", "bn-BD", "he-IL"])(
  "whatever %s writes is read back",
  (locale) => {
    const format = new Intl.NumberFormat(locale);
    fc.assert(
      fc.property(fc.integer(), (hundredths) => {
        expect(readTypedNumber(format.format(hundredths / 100))).toContainEqual(
          exact(BigInt(hundredths), 100n),
        );
      }),
    );
  },
);

test("any text is read or declined, and always in lowest terms", () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ unit: fc.constantFrom(..."0129 .,'/-+½٣") }),
  );
  fc.assert(
    fc.property(text, (typed) => {
      for (const value of readTypedNumber(typed)) expect(exact(value.top, value.bottom)).toEqual(value);
    }),
    { numRuns: 5000 },
  );
});
