import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { botReplay } from "../../tests/support/bots.ts";
import { mutationsOf, refusal, SOME_REFUSAL } from "../../tests/support/mutations.ts";
import { seeds } from "../../tests/support/player.ts";
import { resultOf } from "../core/record.ts";
import { playAgain } from "../core/run.ts";
import { gameNamed, GAMES } from "../games/list.ts";
import { parseReplayFile, verifyReplayFile } from "./replay-file.ts";

const verified = (value) => verifyReplayFile(JSON.stringify(value));

describe.each(GAMES)("$title", (game) => {
  test("writing a replay and reading it gives the same replay", () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const replay = botReplay(game, seed);
        expect(verified(replay)).toEqual({ ok: true, value: { replay, standard: true } });
      }),
      { numRuns: 10 },
    );
  });

  test("a mutated replay is refused by name, unless its moves still give its result", () => {
    fc.assert(
      fc.property(mutationsOf(botReplay(game, 1)), (mutant) => {
        const outcome = verified(mutant);
        if (outcome.ok)
          expect(resultOf(game.rules, playAgain(game.rules, mutant).run)).toEqual(mutant.result);
        else expect(outcome).toEqual(SOME_REFUSAL);
      }),
      { numRuns: 400 },
    );
  });
});

const sums = botReplay(gameNamed("mathmagician"), 1);
const text = JSON.stringify(sums);
const [first, second, ...later] = sums.moves;

test.each([
  ["with a byte order mark", Buffer.from(`\ufeff${text}\r\n`)],
  ["as UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["as big-endian UTF-16", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["indented", JSON.stringify(sums, null, "\t").replaceAll("\n", "\r\n")],
  ["with a note added", JSON.stringify({ note: "mine", ...sums })],
])("a replay saved %s reads like a clean one", (_, file) => {
  expect(parseReplayFile(file)).toEqual({ ok: true, value: sums });
});

test.each([
  [
    { result: { ...sums.result, score: 9990 } },
    "mismatch",
    `its score is 9990, but its moves give ${sums.result.score}`,
  ],
  [{ result: { ...sums.result, wrong: 0 } }, "mismatch", "number of mistakes is 0"],
  [{ seed: 2 }, "mismatch", "edited"],
  [{ moves: [first, first, second, ...later] }, "mismatch", "move 2 could not have been made"],
  [{ duration: 240_001 }, "mismatch", "goes on after"],
  [{ moves: [second, first, ...later] }, "invalid", "Move 2 has a time that is out of order"],
  [{ moves: [[5, { kind: "win" }]] }, "invalid", "Move 1 has an impossible “kind”: “win”"],
  [{ seed: undefined }, "invalid", "The replay has no “seed”"],
  [{ startedAt: "2027-13-45T10:00:00Z" }, "invalid", "“startedAt”"],
  [{ settings: { ...sums.settings, spawnGap: 0 } }, "invalid", "impossible “spawnGap”: “0”"],
  [{ startedAt: "2027-02-29T10:00:00Z" }, "invalid", "“startedAt”"],
  [{ moves: [[5, { kind: "type", text: "1".repeat(41) }]] }, "invalid", "“text” that is too long"],
  [{ version: 2 }, "newer", "format 2"],
  [{ rules: 2 }, "newer", "version 2 of MathMagician’s rules"],
  [{ game: "chess\u001b[2J" }, "foreign", "no game called “chess [2J”"],
  [{ mode: "toString" }, "foreign", "no mode called"],
  [{ format: "nibble-backup" }, "foreign", "This is a backup"],
  [{ duration: 21_600_001 }, "too-large", "6 hours"],
  [{ moves: Array(50_001).fill(0) }, "too-large", "the limit is 50000"],
  [{ padding: " ".repeat(4_000_000) }, "too-large", "4 MB"],
])("change %# is refused with its cause", (change, cause, words) => {
  expect(verified({ ...sums, ...change })).toEqual(refusal(cause, words));
});

test("settings other than the mode's verify, but are not called standard", () => {
  const generous = {
    ...sums,
    settings: { ...sums.settings, points: 20 },
    result: { ...sums.result, score: 2 * sums.result.score },
  };
  expect(verified(generous)).toMatchObject({ ok: true, value: { standard: false } });
});

test("a replay cut off anywhere is called cut off", () => {
  fc.assert(
    fc.property(
      fc.nat(text.length - 1),
      (length) => void expect(verifyReplayFile(text.slice(0, length))).toEqual(refusal("cut-off")),
    ),
  );
});

test("random bytes, foreign JSON and deep nesting are refused by name", () => {
  const files = fc.oneof(fc.uint8Array(), fc.json(), fc.constant("[".repeat(100_000) + "]".repeat(100_000)));
  fc.assert(
    fc.property(files, (file) => void expect(verifyReplayFile(file)).toEqual(SOME_REFUSAL)),
    { numRuns: 300 },
  );
});

test("settings that would be costly to play are refused before they are played", () => {
  const levels = Array(20).fill({ topic: "multiply-divide", length: 600_000, lanes: [500] });
  const busy = { ...sums, settings: { ...sums.settings, levels, spawnGap: 500 }, moves: [] };
  expect(verified(busy)).toEqual(refusal("too-large", "more than the limit of 2000 boxes"));
});
