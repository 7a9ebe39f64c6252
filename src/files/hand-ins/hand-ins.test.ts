import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { botReplay } from "../../../tests/support/bots.ts";
import { ARCADE, handedIn } from "../../../tests/support/hand-ins.ts";
import { workbook } from "../../../tests/support/workbook.ts";
import { inEnglish } from "../../core/message.ts";
import { withList } from "../../core/question-list.ts";
import { dice } from "../../core/random.ts";
import { toReplay } from "../../core/record.ts";
import { playAgain } from "../../core/run.ts";
import { GAMES } from "../../games/list.ts";
import { mathMagician } from "../../games/mathmagician/game.ts";
import { openCode, writeCode } from "../encodings/packing.ts";
import { stampOf } from "../lists/saved-list.ts";
import { HAND_IN_LIMITS, HAND_IN_PATH, handInFile, handInLink, readHandIn } from "./hand-in.ts";
import { labelAsQuery, plainText, readLabel } from "./label.ts";
import { findsIn, SOURCE_LIMITS } from "./sources.ts";

const task = { title: "Week 3 homework: times tables", mark: "a1b2c3", reach: 200, due: "2027-01-15" };
const name = "Alexandra Featherstonehaugh";
const codeOf = (link) => link.trim().split(HAND_IN_PATH)[1];
const found = (content) => findsIn({ name: "", content });

function firstMoves(game, replay, count) {
  const duration = (replay.moves[count]?.[0] ?? Infinity) - 1;
  return duration > replay.duration
    ? replay
    : toReplay(game.rules, playAgain(game.rules, { ...replay, duration }).run, replay);
}

test.each(GAMES.flatMap((game) => Object.keys(game.modes).map((mode) => [game.name, mode, game])))(
  "300 moves of %s %s fit in a link, and come back as they were",
  async (_, mode, game) => {
    for (const pace of [300, 900]) {
      const replay = firstMoves(game, botReplay(game, 4_000_000_000 + pace, pace, mode), 300);
      const link = await handInLink({ name, task, replay }, ARCADE);
      expect(link.length).toBeLessThan(2000);
      expect((await readHandIn(codeOf(link))).value).toEqual({
        name,
        task,
        replay: { ...replay, id: "hand-in" },
      });
    }
  },
);

test("a longer game has no link, and its file holds all of it", async () => {
  const handIn = { name, task, replay: botReplay(mathMagician, 1, 100) };
  expect(await handInLink(handIn, ARCADE)).toBeUndefined();
  const [{ code }] = await found(strToU8(await handInFile(handIn, ARCADE)));
  expect((await readHandIn(code)).value.replay.moves).toEqual(handIn.replay.moves);
});

test("a long list is left out of the link, and is then taken from the task", async () => {
  const roll = dice(1, "list", 0);
  const sums = Array.from({ length: 100 }, () => [roll(1e6, 1e7), roll(1e6, 1e7)]);
  const list = {
    title: "Long",
    questions: sums.map(([a, b]) => ({ text: `${a} + ${b}`, answer: String(a + b) })),
  };
  const played = botReplay(mathMagician, 1, 100, "list", withList(mathMagician.modes.list.preset, list));
  const replay = firstMoves(mathMagician, played, 300);
  const code = codeOf(await handInLink({ name, task, replay }, ARCADE));
  expect(inEnglish((await readHandIn(code)).problem)).toContain("Give the work’s link");
  expect((await readHandIn(code, new Map([[stampOf(list), list]]))).value.replay.settings).toEqual(
    replay.settings,
  );
});

test("the frozen hand-ins of format 1 open", async () => {
  for (const { code, ...expected } of JSON.parse(readFileSync("tests/frozen/hand-ins-1.json", "utf8"))) {
    const { name, task, replay } = (await readHandIn(code)).value;
    expect({ name, task, score: replay.result.score }).toEqual(expected);
  }
});

test("any title comes back from its address", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 20 }), (typed) => {
      const title = plainText(typed);
      fc.pre(title !== "");
      expect(readLabel(new URLSearchParams(labelAsQuery({ ...task, title }))).value).toEqual({
        ...task,
        title,
      });
    }),
  );
});

test.each([
  ["task=", "names no work"],
  [`task=${"x".repeat(81)}`, "up to 80"],
  ["task=a&reach=0", "score to reach"],
  ["task=a&reach=1e3", "score to reach"],
  ["task=a&due=2027-02-30", "due date"],
  ["task=a&mark=a:b", "mark"],
])("the label %j is refused", (query, cause) => {
  expect(inEnglish(readLabel(new URLSearchParams(query)).problem)).toContain(cause);
});

describe("links", async () => {
  const CHECK = "#/mathmagician?mode=check&task=Friday";
  const [{ link }, { link: other }] = [await handedIn(CHECK, "Ada"), await handedIn(CHECK, "Ben", 2)];
  const [code, otherCode] = [link, other].map(codeOf);
  const wrapped = (text, width, between) => text.match(new RegExp(`.{1,${width}}`, "g")).join(between);
  const safe = (text) =>
    `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(text)}&data=05%7C02&reserved=0`;

  test.each([
    ["in a sentence", `Here it is (${link}). Thanks`],
    ["with a word straight after it", `${link}\nThanks Miss`],
    ["in a quoted reply", `> ${wrapped(link, 70, "\r\n> ")}`],
    ["in raw mail", wrapped(link.replace("=", "=3D"), 75, "=\r\n")],
    ["in HTML", `<a href="${link}">mine</a>`],
    ["percent-encoded", encodeURIComponent(link).replaceAll("-", "%2D").replaceAll(".", "%2e")],
    ["in a safe link", safe(link)],
    [
      "in Proofpoint's wrapper",
      `https://urldefense.proofpoint.com/v2/url?u=${link.replace(/[-_:#?=]/g, (sign) => `-${sign.charCodeAt(0).toString(16).toUpperCase()}`).replaceAll("/", "_")}&d=Dw`,
    ],
    ["in two safe links", safe(safe(link))],
    ["with invisible breaks", wrapped(link, 30, "\u200b")],
  ])("are found %s", async (_, text) => {
    expect(await found(`Hello\n${text}`)).toEqual([{ file: "", row: 2, code }]);
  });

  test("are found in two safe links that were then wrapped", async () => {
    expect(await found(wrapped(safe(safe(link)), 72, "\n"))).toMatchObject([{ code }]);
  });

  test("are found however they are wrapped", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 1, max: 200 }),
        fc.constantFrom("\n", "\r\n", " \n  ", "\n>> "),
        async (width, between) => {
          const finds = await found([link, other].map((one) => wrapped(one, width, between)).join("\n"));
          expect(finds.map((find) => find.code)).toEqual([code, otherCode]);
        },
      ),
    );
  });

  test("that are cut anywhere are said to be, and cost no other", async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: code.length }), async (lost) => {
        const [cut, whole] = await found(`${link.slice(0, -lost)}\n${other}`);
        expect([cut.row, whole]).toEqual([1, { file: "", row: 2, code: otherCode }]);
        expect((await readHandIn(cut.code)).cause).toBe("cut-off");
      }),
    );
  });

  test("with one character changed never give another hand-in", async () => {
    const original = await readHandIn(code);
    await fc.assert(
      fc.asyncProperty(fc.nat(code.length - 1), fc.constantFrom(..."Aa0_-"), async (at, character) => {
        const read = await readHandIn(code.slice(0, at) + character + code.slice(at + 1));
        if (read.ok) expect(read).toEqual(original);
        else expect(inEnglish(read.problem)).not.toBe("");
      }),
    );
  });

  test("whose score was raised, and that were packed again, are refused", async () => {
    const { value } = await openCode(code, "hand-in", HAND_IN_LIMITS);
    value.run.result.score++;
    expect(await readHandIn(await writeCode(JSON.stringify(value)))).toMatchObject({ cause: "mismatch" });
  });

  test("that unpack past the limit are refused", async () => {
    expect(await readHandIn(await writeCode(" ".repeat(HAND_IN_LIMITS.bytes + 1)))).toMatchObject({
      cause: "too-large",
    });
  });

  const rows = [
    ["Timestamp", "Your link"],
    ["9:00", `${link.slice(0, 600)}\n${link.slice(600)}`],
    ["9:01", "I did it"],
    ["9:02", `${ARCADE}${CHECK}`],
    ["9:03", `${"Sorry it is late. ".repeat(80)}${other}`],
  ];
  const csv = (separator) =>
    rows.map((cells) => cells.map((cell) => `"${cell}"`).join(separator)).join("\r\n");

  test.each([
    ["a CSV", strToU8(`\ufeff${csv(",")}`)],
    ["a CSV with semicolons", strToU8(csv(";"))],
    ["pasted cells", csv("\t")],
    [
      "a workbook",
      workbook({ Responses: rows.map((cells) => cells.map((cell) => cell.replaceAll("&", "&amp;"))) }),
    ],
  ])(
    "in %s are reported by the row that a spreadsheet shows, and so are rows with none",
    async (_, content) => {
      expect(await found(content)).toMatchObject([
        { row: 2, code },
        { row: 3, problem: expect.stringContaining("no hand-in link") },
        { row: 4, problem: expect.stringContaining("link that sets the work") },
        { row: 5, code: otherCode },
      ]);
    },
  );

  test("are found in a mail that has a comma in each line", async () => {
    expect(await found(`Hi Miss, ${link.slice(0, 300)}\n${link.slice(300)} thanks, Ada`)).toMatchObject([
      { code },
    ]);
  });

  test("are missed by row in a CSV of one column", async () => {
    expect(await findsIn({ name: "form.csv", content: `Link\n${link}\nI did it` })).toMatchObject([
      { row: 2, code },
      { row: 3, problem: expect.stringContaining("no hand-in link") },
    ]);
  });

  test.each(["Friday,,", "sep=,", "# Exported today"])(
    "are not missed in %j, in the headings under it, or in a row of spaces",
    async (title) => {
      const content = `${title}\nTime,Name,Link\n9:00,Cy,I did it\n  \n9:01,Ada,${link}`;
      expect(await findsIn({ name: "form.csv", content })).toMatchObject([
        { row: 3, problem: expect.stringContaining("no hand-in link") },
        { row: 5, code },
      ]);
    },
  );

  test("are found in a form's zipped CSV", async () => {
    const content = zipSync({ "Friday.csv": strToU8(`Name,Link\nAda,${link}`) });
    expect(await findsIn({ name: "Friday.csv.zip", content })).toMatchObject([{ row: 2, code }]);
  });

  test("are found in a zip of pupils' files", async () => {
    const content = zipSync({
      "Ada/work.txt": strToU8(link),
      "Ben/onlinetext.html": strToU8(`<p>${other}</p>`),
    });
    expect(await findsIn({ name: "all.zip", content })).toEqual([
      { file: "all.zip, Ada/work.txt", row: 1, code },
      { file: "all.zip, Ben/onlinetext.html", row: 1, code: otherCode },
    ]);
  });

  test.each([
    [new Uint8Array(SOURCE_LIMITS.bytes + 1), "20 MB"],
    [zipSync({ "a.txt": new Uint8Array(10_000_001) }), "unpacked"],
    [`${HAND_IN_PATH}1\n`.repeat(SOURCE_LIMITS.handIns + 1), "10000 hand-ins"],
    [workbook({ A: [[link]] }).slice(0, 400), "cut off"],
    [strToU8("%PDF-1.7"), "paste"],
    ["Nothing, really", "no hand-in link"],
  ])("file %# is refused as a whole, with its cause", async (content, cause) => {
    expect(await found(content)).toMatchObject([{ row: 0, problem: expect.stringContaining(cause) }]);
  });
});
