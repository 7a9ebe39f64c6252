import fc from "fast-check";
import { expect, test } from "vitest";
import { flippyBit } from "../games/flippy-bit/game.ts";
import { CLASSIC } from "../games/flippy-bit/modes/classic.ts";
import { inEnglish } from "./message.ts";
import { readSetup, slownessIn } from "./setup.ts";
import { slownessOf } from "./slow.ts";

const read = (query) => readSetup(flippyBit, new URLSearchParams(query));

test.each([
  ["", undefined, "always"],
  ["seed=0", 0, "always"],
  ["mode=classic&seed=4294967295", 4294967295, "always"],
  ["Mode=CLASSIC&check=Line+&seed=007", 7, "line"],
  ["utm_source=mail&fbclid=x&", undefined, "always"],
])("the query %j is understood", (query, seed, check) => {
  expect(read(query)).toEqual({
    ok: true,
    value: { mode: "classic", seed, settings: { ...CLASSIC, check } },
  });
});

test.each([
  ["seed=4294967296", "The seed “4294967296” is not a whole number from 0 to 4294967295."],
  ["seed=-1", "The seed “-1”"],
  ["seed=1.5", "The seed “1.5”"],
  ["seed=1e3", "The seed “1e3”"],
  ["seed=", "The seed “”"],
  [
    "mode=turbo",
    "Flippy Bit has no mode called “turbo”. Try classic, learn, decimal, signed, subnet, logic, read, practice, path, placement, paper, guardian or live.",
  ],
  ["mode=constructor", "no mode called “constructor”"],
  ["check=never", "Try always, line or enter."],
  ["chek=line", "no option called “chek”. Its options are: mode, check, slow, seed."],
  [`mode=${"x".repeat(500)}`, `“${"x".repeat(40)}…”`],
  // Persian words and joined emoji are spelt with such invisible characters.
  ["mode=a\u200cb", "“a\u200cb”"],
  [`mode=${"x".repeat(39)}🎲`, `“${"x".repeat(39)} …”`],
])("the query %j is refused by name", (query, problem) => {
  expect(read(query)).toEqual({ ok: false, cause: "invalid", problem: expect.stringContaining(problem) });
});

test("any query gives sound settings or a refusal", () => {
  const word = fc.oneof(
    fc.constantFrom("mode", "seed", "check", "line", "classic", "7", "__proto__"),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(word, word), { maxLength: 3 }), (query) => {
      const setup = readSetup(flippyBit, query);
      if (setup.ok) expect({ ...setup.value.settings, check: "always" }).toEqual(CLASSIC);
      else expect(inEnglish(setup.problem)).toMatch(/“/);
    }),
  );
});

test.each([
  ["", 1],
  ["slow=1.5", 1.5],
  ["slow=1,5", 1.5],
  ["Slow=+3", 3],
  ["slow=5&slow=2", 2],
])("the speed that %j is compared by is the one that it plays at", (text, times) => {
  const query = new URLSearchParams(text);
  expect([slownessIn(query), slownessOf(read(text).value.settings)]).toEqual([times, times]);
});
