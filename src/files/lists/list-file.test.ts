import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { workbook } from "../../../tests/support/workbook.ts";
import { readQuestion } from "../../arithmetic/reading/question.ts";
import { inEnglish } from "../../core/message.ts";
import { asListed } from "../../core/question-list.ts";
import { writeCode } from "../encodings/packing.ts";
import { readListCode, writeListCode } from "./list-code.ts";
import { readListFile, readListText } from "./list-file.ts";
import { writeListFile } from "./list-text.ts";

const read = (file) => readListFile(typeof file === "string" ? Buffer.from(file) : file);

/** Each question as "text → answer", and each problem as its row. */
async function brief(file) {
  const { value, problem } = await read(file);
  if (problem) return inEnglish(problem);
  return [
    ...value.questions.map(({ text, answer }) => `${text} → ${answer}`),
    ...value.problems.map(({ row }) => row),
  ];
}

describe("the forms that teachers bring", () => {
  test.each([
    [
      "typed, with numbers and gaps",
      "Monday starter\n\n1) 6 x 9 =\n2. 52 - 18 = 34\n(c) 5 + 2 * 3\nQ4: __ + 7 = 12\n\nPart B\n• 1/3 + 1/6 = ?\n6) 9 / 0\n7)",
      ["6 × 9 → 54", "52 − 18 → 34", "5 + 2 × 3 → 11", "? + 7 = 12 → 5", "1/3 + 1/6 → 1/2", 10],
    ],
    [
      "Quizlet",
      "8 x 4\t32\n63 : 9\t7\n50 * 40\t2,000\n9 x 9\t18\nlargest planet\tJupiter",
      ["8 × 4 → 32", "63 ÷ 9 → 7", "50 × 40 → 2000", "largest planet → Jupiter", 4],
    ],
    [
      "Quizlet, on one line",
      "8 x 4,32;63 : 9,7;Days in a week,7",
      ["8 × 4 → 32", "63 ÷ 9 → 7", "Days in a week → 7"],
    ],
    [
      "Anki",
      '#separator:Tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n1+2\tMaths\t6 &times; 7\t42\t7\nk9\tMaths\t"<i>2</i>&nbsp;− 8<br>"\t−6\t\nz\tMaths\t5<sup>2</sup> = {{c1::25}}\t\t',
      ["6 × 7 → 42", "2 − 8 → -6", "5² → 25"],
    ],
    [
      "Excel with semicolons",
      Buffer.from(
        "Gruppe Füchse;\r\n;\r\nAufgabe;Lösung\r\n1,5 + 0,75;2,25\r\n9 \x96 4;5\r\n;\r\n11 × 11;\r\n1.500 + 1;\r\n",
        "latin1",
      ),
      ["1.5 + 0.75 → 2.25", "9 − 4 → 5", "11 × 11 → 121", "1500 + 1 → 1501"],
    ],
    [
      "Excel's dates in a CSV",
      "Question,Answer\n07-Mar,4\n1/2 + 1/4,04-Mar\n3/7/2027,\n2 + 2,4",
      ["2 + 2 → 4", 2, 3, 4],
    ],
    [
      "a worksheet in columns",
      "2 + 3 =\t4 + 5 =\n6 + 7 =\t8 + 9 =",
      ["2 + 3 → 5", "4 + 5 → 9", "6 + 7 → 13", "8 + 9 → 17"],
    ],
    ["a cell for each sign", "1,6,x,7,=,42\n2,9,-,4,,5", ["6 × 7 → 42", "9 − 4 → 5"]],
    [
      "decimal commas and no columns",
      "0,5 + 0,25\n1,5 + 2\n2 x 1,5",
      ["0.5 + 0.25 → 0.75", "1.5 + 2 → 3.5", "2 × 1.5 → 3"],
    ],
    [
      "commas inside words",
      "Ann has 3, Bo has 4. How many? 7\n2 + 2",
      ["Ann has 3, Bo has 4. How many? → 7", "2 + 2 → 4"],
    ],
    ["dashes for bullets", "- 3 + 5\n- 2 x 4", ["3 + 5 → 8", "2 × 4 → 8"]],
    ["colons for numbers, and for division", "1: 3 + 5\n2: 56 : 7", ["3 + 5 → 8", "56 ÷ 7 → 8"]],
    [
      "a stray quote, and a cell of two lines",
      'Question,Answer\n"3 + 4,7\n1 + 1,2\n"Legs on\na spider",8\n5 + 5,11',
      ["1 + 1 → 2", "Legs on a spider → 8", 2, 6],
    ],
    ["a header in another language", "Tehtävä;Vastaus\n2 + 2;4", ["2 + 2 → 4"]],
    ["a card with no front", "#separator:tab\n\t56\tx7\n2 + 2\t4\tsums", ["2 + 2 → 4", 2]],
    [
      "words that begin like a header",
      "Legs on a cat\t4\nSum of the angles, a triangle\t180\n12 x 12\t144",
      ["Legs on a cat → 4", "Sum of the angles, a triangle → 180", "12 × 12 → 144"],
    ],
    [
      "sums above a header",
      "2026-27\n10 - 3\nClass,4\nQuestion,Answer\n7 x 8,56",
      ["10 − 3 → 7", "7 × 8 → 56"],
    ],
    ["subtractions that count up", "1 - 1/3 =\n2 - 1/5 =", ["1 − 1/3 → 2/3", "2 − 1/5 → 9/5"]],
    ["negatives that look like bullets", "- 5 + 3 = -2\n- 7 + 2 = -5", ["−5 + 3 → -2", "−7 + 2 → -5"]],
    ["a grid of sums", "6 x 7,6 x 8\n3+4,5+6", ["6 × 7 → 42", "6 × 8 → 48", "3 + 4 → 7", "5 + 6 → 11"]],
    ["numbered by commas", "1,7 x 8\n2,6 x 7", ["7 × 8 → 56", "6 × 7 → 42"]],
    ["one wrong answer among none", "7 x 8,\n6 x 7,43", ["7 × 8 → 56", 2]],
    ["one comma among plain lines", "7 x 8\n6 x 7,43\n3 x 4", ["7 × 8 → 56", "3 × 4 → 12", 2]],
    [
      "answers after dashes, colons and spaces",
      "7 x 8 - 56\n3 + 3: 6\n100 + 20 120",
      ["7 × 8 → 56", "3 + 3 → 6", "100 + 20 → 120"],
    ],
    [
      "sums that end like answers",
      "10 - 5 - 5\n9 - 2 - 3\n8 - 1",
      ["10 − 5 − 5 → 0", "9 − 2 − 3 → 4", "8 − 1 → 7"],
    ],
    ["marks", "5 + 4 [2]\n7 x 8 = ___ (1)\n3 x (2)", ["5 + 4 → 9", "7 × 8 → 56", "3 × (2) → 6"]],
    ["a column of marks", "Question,Marks\nSides of a square,1\n2 + 2,1", ["2 + 2 → 4", 2]],
    ["a column of ticks", "Question,Answer,Correct\n7 x 8,56,yes", ["7 × 8 → 56"]],
    [
      "whole questions side by side",
      "7 x 8 = 56\t6 x 7 = 42\nLegs on a cat = 4\t3 x 3 = 9",
      ["7 × 8 → 56", "6 × 7 → 42", "Legs on a cat → 4", "3 × 3 → 9"],
    ],
    [
      "words that lack their answers",
      "Week 3 - 4\nHalf of 12\nDouble 6\n7 x 8\nScore: __/10",
      ["7 × 8 → 56", 2, 3],
    ],
    ["a very long line", `${"1".repeat(500_000)}${"+".repeat(500_000)}\n2 + 2`, ["2 + 2 → 4", 1]],
    [
      "a sheet with only bad rows",
      workbook({ A: [["7 x 8", 56]], B: [["6 x 7", 43], [{ xml: '<c r="A2" t="e"><v>#NAME?</v></c>' }]] }),
      ["7 × 8 → 56", 1, 2],
    ],
    ["dates with the year first", "2027/3/7\n2027.03.07\t4\n2 + 2\t4", ["2 + 2 → 4", 1, 2]],
    [
      "a row of totals",
      "Question,Answer\nTotal of 5 and 1,6\n7 x 8,56\nTotal,62",
      ["Total of 5 and 1 → 6", "7 × 8 → 56"],
    ],
    ["a stray zero byte", "2 + 2\0\t4", ["2 + 2 → 4"]],
    ["wrong answers only", "6 x 7\t43\n6 x 8\tmany", [1, 2]],
    ["words for answers only", "6 x 7\tforty-two\n6 x 8\tmany", [1, 2]],
    [
      "Kahoot",
      workbook({
        Sheet1: [
          [null, "Quiz template"],
          [],
          [
            null,
            "Question - max 120 characters",
            "Answer 1 - max 75 characters",
            "Answer 2 - max 75 characters",
            "Time limit (sec)",
            "Correct answer(s) - choose at least one",
          ],
          [1, "6 x 9", 56, 54, 20, 2],
          [2, "Wheels on two bikes", 4, 2, 20, 1],
          [3, "An even number", 2, 4, 20, "1,2"],
          [4],
        ],
      }),
      ["6 × 9 → 54", "Wheels on two bikes → 4", 6],
    ],
    [
      "a workbook with formulas, a date, an error and a second sheet",
      workbook({
        Notes: [["Ask for help at home"]],
        Week: [
          ["Question", "Answer"],
          ["0.7 + 0.1", 0.7 + 0.1],
          [{ date: 46_400 }, 3],
          ["1 ÷ 3", 1 / 3],
          ["Eighths as a decimal", 1.125],
          ["4 / 0", { xml: '<c r="B6" t="e"><v>#DIV/0!</v></c>' }],
        ],
        Key: [["1 ÷ 3"], ["4 − 11", -7]],
      }),
      ["0.7 + 0.1 → 0.8", "1 ÷ 3 → 1/3", "Eighths as a decimal → 1.125", "4 − 11 → -7", 3, 6],
    ],
    [
      "a workbook formatted to its last row",
      workbook({ A: [["2 + 2"]] }, '<row r="1048576"><c r="XFD1048576" s="1"/></row>'),
      ["2 + 2 → 4"],
    ],
  ])("%s", async (_, file, expected) => {
    expect(await brief(file)).toEqual(expected);
  });

  test("the title is kept, and a problem names its place, cause and way out", async () => {
    expect((await read("Monday starter\n6 x 7 = 43")).value).toMatchObject({
      title: "Monday starter",
      questions: [],
      problems: [
        { row: 2, message: "Row 2: 6 × 7 is 42, but the list says 43. Fix the answer or leave it empty." },
      ],
    });
  });

  test("a comma that could be either thing is not guessed at", async () => {
    expect(inEnglish((await read("6 x 7,43")).value.problems[0].message)).toContain(
      "could be a decimal mark",
    );
    expect(await brief("6 x 7,43 =")).toEqual(["6 × 7.43 → 44.58"]);
    expect(await brief("6 x 7,43\n2 x 2,4")).toEqual(["2 × 2 → 4", 1]);
  });
});

test("a list reads the same however it is saved", async () => {
  const ROWS = [
    ["7 × 6", "42"],
    ["0.5 + 1.25", "1.75"],
    ["3 - 10", "-7"],
    ["Legs on two hens", "4"],
    ["81 ÷ 9", ""],
    ["5 × 5", "26"],
  ];
  const ENCODINGS = [
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\ufeff${text}`),
    (text) => Buffer.from(text, "latin1"),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  ];
  const one = (...choices) => fc.constantFrom(...choices);
  const way = fc.record({
    encode: one(...ENCODINGS),
    delimiter: one(",", ";", "\t", "|"),
    end: one("\n", "\r\n", "\r"),
    mark: one(".", ","),
    times: one("×", "x", "X", "*", "·"),
    header: one(undefined, ["Question", "Answer", "No."], ["TERM", "DEFINITION", "#"]),
    order: one([0, 1], [1, 0], [2, 0, 1], [2, 1, 0]),
    titles: one([], [["Class 4 maths"], []]),
    isQuoted: fc.boolean(),
    isSpaced: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(
      way,
      async ({ encode, delimiter, end, mark, times, header, order, titles, isQuoted, isSpaced }) => {
        const body = ROWS.map((cells, index) => [
          ...cells.map((cell) => cell.replaceAll(".", mark).replace("×", times)),
          String(index + 1),
        ]);
        const rows = [
          ...titles,
          ...[...(header ? [header] : []), ...body].flatMap((cells) => [
            ...(isSpaced ? [[]] : []),
            order.map((at) => cells[at]),
          ]),
        ];
        const quoted = (cell) => (isQuoted || cell.includes(delimiter) ? `"${cell}"` : cell);
        const text = rows.map((cells) => cells.map(quoted).join(delimiter)).join(end);
        expect(await brief(encode(text)), text).toEqual([
          "7 × 6 → 42",
          "0.5 + 1.25 → 1.75",
          "3 − 10 → -7",
          "Legs on two hens → 4",
          "81 ÷ 9 → 9",
          rows.length,
        ]);
      },
    ),
    { numRuns: 600 },
  );
});

test.each([
  ["an empty file", " \n", "is empty"],
  ["a picture", Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13]), "not text, CSV or xlsx"],
  ["an xls file", Buffer.from([0xd0, 0xcf, 0x11, 0xe0]), "Save it as xlsx or CSV"],
  ["a backup", '{"format":"nibble-backup"}', "not a question list"],
  ["a cut-off workbook", workbook({ A: [["2 + 2"]] }).subarray(0, 200), "cut off or damaged"],
  ["too many bytes", Buffer.alloc(2_000_001, "1"), "limit of 2 MB"],
  ["too many rows", "1 + 1\n".repeat(2001), "limit of 2000 rows"],
  ["too many questions", "1 + 1\n".repeat(501), "limit of 500 questions"],
  [
    "a cell far down",
    workbook({ A: [] }, '<row r="900000"><c r="A900000"><v>1</v></c></row>'),
    "limit of 2000 rows",
  ],
  [
    "a cell far right",
    workbook({ A: [] }, '<row r="1"><c r="XFD1"><v>1</v></c></row>'),
    "limit of 50 columns",
  ],
  ["a workbook that unpacks too far", workbook({ A: [] }, " ".repeat(10_000_001)), "limit of 10 MB"],
])("%s is refused with its cause", async (_, file, problem) => {
  expect(await brief(file)).toContain(problem);
});

test("random text and bytes never throw, and never cost a good row", async () => {
  const junk = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.string({ unit: fc.constantFrom(...'12x+=?",;\t|#<&/ a') }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(junk, { maxLength: 4 }), fc.uint8Array(), async (lines, bytes) => {
      await readListFile(bytes);
      const { value } = await readListText(["71 + 3 = 74", ...lines, "72 + 3"].join("\n"));
      expect(value.questions.map(({ text }) => text)).toEqual(expect.arrayContaining(["71 + 3", "72 + 3"]));
    }),
    { numRuns: 1000 },
  );
});

describe("passing a list on", () => {
  const pairs = [
    ["7 × 8", "56"],
    ["1/2 + 1/4", "0.75"],
    ["3.142 × 2", "6.284"],
    ["?² = 49", "-7"],
    ["3x + 2 = 11", "3"],
    ['Ann has 3, Bo "four"; how many?', "7"],
    ["=SUM(A1) <br> &times; 2 = 4", "1.125"],
    ["#1 hit of 1978, in weeks", "3"],
    ["1. Mai ist Tag Nummer", "121"],
  ];
  const list = { title: "7 x 8 and friends", questions: pairs.map(([text, answer]) => ({ text, answer })) };

  test("any part of it comes back the same from its file and from its link", async () => {
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(list.questions, { minLength: 1 }), async (questions) => {
        const part = { ...list, questions };
        expect((await read(writeListFile(part))).value).toMatchObject({ ...part, problems: [] });
        expect(await readListCode(await writeListCode(part))).toEqual({ ok: true, value: part });
      }),
    );
  });

  test("whatever was read is read the same from the editor's lines, and from a link", async () => {
    const word = fc.constantFrom(
      ..."Sum Question Answer a of Half 3 12 0,5 1.250 7x8 + - = ? , ; | : # (2) 1. <b> &times;".split(" "),
      '"',
    );
    const pair = fc.tuple(
      fc.array(word, { minLength: 1, maxLength: 6 }),
      fc.constantFrom("7", "56", "1.1250", "3/4", "-2", ""),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(pair, { maxLength: 8 }), async (typed) => {
        const understood = typed
          .map(([words, answer]) => readQuestion(words.join(" "), answer).value)
          .filter((one) => one && !one.warning);
        const made = { title: "Made", questions: understood.map(asListed) };
        fc.pre(understood.length > 0);
        expect((await read(writeListFile(made))).value).toMatchObject({ ...made, problems: [] });
        expect(await readListCode(await writeListCode(made))).toEqual({ ok: true, value: made });
      }),
      { numRuns: 1000 },
    );
  });

  test("a link that is cut off, or holds a wrong answer, is refused", async () => {
    expect((await readListCode((await writeListCode(list)).slice(0, -5))).cause).toBe("cut-off");
    const forged = (answer) => writeCode(JSON.stringify({ title: "", texts: ["6 × 7"], answers: [answer] }));
    expect(inEnglish((await readListCode(await forged("43"))).problem)).toContain("Question 1: 6 × 7 is 42");
    expect((await readListCode(await forged("many"))).ok).toBe(false);
  });
});
