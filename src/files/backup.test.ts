import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { botReplay } from "../../tests/support/bots.ts";
import { mutationsOf, refusal, SOME_REFUSAL } from "../../tests/support/mutations.ts";
import { inEnglish } from "../core/message.ts";
import { GAMES } from "../games/list.ts";
import { readBackup, writeBackups } from "./backup.ts";
import { COLOURS } from "./profile.ts";
import { tidy } from "./encodings/text.ts";
import { writeRunsCsv } from "./runs-csv.ts";

const replays = GAMES.map((game) => botReplay(game, 2, 1500));
const backupOf = (name, colour = "red", runs = replays) => ({
  profiles: [{ id: "p", name, colour }],
  current: "p",
  volumes: { muted: false, effects: 80, music: 0 },
  runs: runs.map((replay, index) => ({ profile: "p", day: index ? undefined : 20_829, replay })),
});
const text = writeBackups(backupOf("Sam"))[0].join("");
const parsed = JSON.parse(text);

test("writing a backup and reading it gives the same backup", async () => {
  const backups = fc.tuple(
    fc.string({ unit: "binary", maxLength: 12 }),
    fc.constantFrom(...COLOURS),
    fc.subarray(replays),
  );
  await fc.assert(
    fc.asyncProperty(backups, async (parts) => {
      const backup = backupOf(...parts);
      expect(await readBackup(Buffer.from(writeBackups(backup)[0].join("")))).toEqual({
        ok: true,
        value: backup,
      });
    }),
    { numRuns: 40 },
  );
});

test.each([
  [text.slice(0, -200), "cut-off", "This backup is cut off"],
  [JSON.stringify(replays[0]), "foreign", "This is a replay, not a backup"],
  ["name,score\nSam,3", "foreign", "not a Nibble Arcade backup"],
  [JSON.stringify({ ...parsed, version: 2 }), "newer", "format 2"],
  [
    text.replace('"score":20', '"score":21'),
    "mismatch",
    "Game 1 in the backup: The replay says its score is 21",
  ],
  [text.replace('"profile":"p"', '"profile":"q"'), "invalid", "Game 1 in the backup belongs to none"],
  [text.replace('"runs":', "runs:"), "invalid", "no longer valid JSON"],
  [JSON.stringify({ ...parsed, runs: Array(100_001).fill(0) }), "too-large", "the limit is 100000"],
])("bad backup %# is refused with its cause", async (file, cause, words) => {
  expect(await readBackup(file)).toEqual(refusal(cause, words));
});

test("what is too large for one file is written as several backups, which together hold every run", async () => {
  const backup = backupOf("Sam");
  const parts = await Promise.all(
    writeBackups(backup, text.length * 0.8).map((pieces) => readBackup(pieces.join(""))),
  );
  expect(parts).toHaveLength(2);
  expect(parts.flatMap(({ value }) => value.runs)).toEqual(backup.runs);
});

test("what every part of a backup repeats takes up room in it too", () => {
  const room = 2 * text.length;
  const parts = writeBackups({ ...backupOf("Sam"), handIns: ["x".repeat(text.length * 1.2)] }, room);
  expect(Math.max(...parts.map((pieces) => pieces.join("").length))).toBeLessThan(room);
});

test("a mutated backup is refused by name, or opens with every run that it lists", async () => {
  await fc.assert(
    fc.asyncProperty(mutationsOf(parsed), async (mutant) => {
      const outcome = await readBackup(JSON.stringify(mutant));
      if (outcome.ok) expect(outcome.value.runs).toHaveLength(mutant.runs.length);
      else expect(outcome).toEqual(SOME_REFUSAL);
    }),
    { numRuns: 200 },
  );
});

test.each([
  ['Zoë "Z", Jr', 'Zoë "Z", Jr'],
  ["=1+1", "'=1+1"],
  ["@SUM(A1)\nx", "'@SUM(A1)\nx"],
  ["", "Guest"],
])("in a spreadsheet the name %j stays text", (name, cell) => {
  const csv = writeRunsCsv(backupOf(name), inEnglish);
  const { data } = Papa.parse(csv, { header: true, skipEmptyLines: true });
  expect(csv[0]).toBe("\ufeff");
  expect(data).toHaveLength(GAMES.length);
  expect(data[0]).toMatchObject({
    player: cell,
    game: "Simon",
    score: "20",
    daily: "yes",
    "started (UTC)": "2027-01-11 10:00:00",
  });
});

test("a spreadsheet of runs has its words in the reader's language, and its names as they are", () => {
  const show = (words) => (typeof words === "string" ? words : `<${inEnglish(words)}>`);
  const firstRun = (name) => Papa.parse(writeRunsCsv(backupOf(name), show), { header: true }).data[0];
  expect(firstRun("")).toMatchObject({ "<player>": "<Guest>", "<daily>": "<yes>" });
  expect(firstRun("Guest")).toMatchObject({ "<player>": "Guest" });
});

test("a name loses stray spaces and direction overrides, and keeps its letters", () => {
  expect(tidy("  Zoe\u0308\t\u202e 李 ")).toBe("Zoë 李");
});
