import { upTo } from "../src/core/nth.ts";
import { writeListCsv, writeListGift } from "../src/files/lists/list-exports.ts";
import { readListFile } from "../src/files/lists/list-file.ts";
import { writeListFile } from "../src/files/lists/list-text.ts";
import { readRosterFile } from "../src/files/rosters/roster.ts";
import type { QuestionList } from "../src/core/question-list.ts";
import { median, rounded, type Figures } from "./figures.ts";

const ROUNDS = 31;

/** Sums, money and choices in turn. */
function listOf(count: number): QuestionList {
  const questions = upTo(count).map((n) => {
    if (n % 3 === 0) return { text: `${n} × 7`, answer: String(7 * n) };
    if (n % 3 === 1)
      return { text: `What do ${n} pens cost, at 50p each?`, answer: (n / 2).toFixed(2), unit: "£" };
    const choices = [n + 2, n + 1, n + 3].map(String);
    return { text: `Which comes after ${n}?`, answer: String(n + 1), kind: "choice" as const, choices };
  });
  return { title: "Bench", questions };
}

function moodleXml({ questions }: QuestionList): string {
  const elements = questions.map(
    ({ text, answer }) =>
      `<question type="shortanswer">\n<questiontext><text>${text}</text></questiontext>\n<answer fraction="100"><text>${answer}</text></answer>\n</question>`,
  );
  return `<quiz>\n${elements.join("\n")}\n</quiz>`;
}

function rosterOf(count: number, header: readonly string[]): string {
  const letters = (n: number): string =>
    String(n).replace(/\d/g, (digit) => "abcdefghij".charAt(Number(digit)));
  return [...header, ...upTo(count).map((n) => `${n},Ann${letters(n)},Oak${letters(n)},4b`)].join("\n");
}

async function countQuestions(bytes: Uint8Array): Promise<number> {
  const read = await readListFile(bytes);
  return read.ok ? read.value.questions.length : 0;
}

async function countPupils(bytes: Uint8Array): Promise<number> {
  const read = await readRosterFile(bytes);
  return read.ok ? read.value.pupils.length : 0;
}

const FILES = [
  ["Typed list", 50, countQuestions, (count: number) => writeListFile(listOf(count))],
  ["CSV", 50, countQuestions, (count: number) => writeListCsv(listOf(count))],
  ["GIFT", 50, countQuestions, (count: number) => writeListGift(listOf(count))],
  ["Moodle XML", 50, countQuestions, (count: number) => moodleXml(listOf(count))],
  ["Roster", 100, countPupils, (count: number) => rosterOf(count, ["No,First name,Last name,Class"])],
  ["Roster, no headings", 100, countPupils, (count: number) => rosterOf(count, [])],
] as const;

/** The time to read a file of ten times the length. The two take turns. */
export async function reading(): Promise<Figures> {
  const figures: Figures = {};
  for (const [name, few, read, write] of FILES) {
    const sizes = [few, 10 * few].map((count) => ({
      count,
      bytes: Buffer.from(write(count)),
      times: [] as number[],
    }));
    for (let round = 0; round < ROUNDS; round++)
      for (const { count, bytes, times } of sizes) {
        const began = performance.now();
        if ((await read(bytes)) !== count) throw new Error(`${name} was not read whole.`);
        times.push(performance.now() - began);
      }
    const [short = NaN, long = NaN] = sizes.map(({ times }) => median(times));
    figures[name] = {
      rows: few,
      ms: rounded(short),
      "ten times as many, ms": rounded(long),
      "ratio (target 12)": rounded(long / short),
    };
  }
  return figures;
}
