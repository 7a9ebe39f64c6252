import { i18n } from "@lingui/core";
import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { OWN_TOPICS, ownQuestions } from "../../../../tests/support/own-questions.ts";
import { EVERY_ANSWER } from "../../../../tests/support/every-answer.ts";
import { seeds } from "../../../../tests/support/player.ts";
import { judge } from "../../../arithmetic/answers/judge.ts";
import { cardOf } from "../../../arithmetic/cards.ts";
import { fromListed, toListed } from "../../../arithmetic/listed.ts";
import { dealFrom } from "../../../arithmetic/path/step.ts";
import { question, showAnswer } from "../../../arithmetic/questions.ts";
import { readQuestion } from "../../../arithmetic/reading/question.ts";
import { OFFERED_REGIONS } from "../../../arithmetic/regions/notations.ts";
import { explainAny } from "../../../arithmetic/syllabus/explain.ts";
import { stepNamed } from "../../../arithmetic/syllabus/steps.ts";
import { dice } from "../../../core/random.ts";
import { mathMagician } from "../../../games/mathmagician/game.ts";
import { practice } from "../../../games/mathmagician/modes/practice.ts";
import { inDigitsOf, notationExample, showMaths, written } from "./maths.ts";
import { setNotation } from "./notation.ts";
import { TYPED_NUMBER } from "./sums.ts";
import { showGiven, typedNotationFor } from "./typed.ts";

const REGIONS = [...OFFERED_REGIONS, "OM", "PL", "JP"];

const visible = (text) => text.replace(/\p{Cf}/gu, "").replaceAll("\u00a0", " ");
const listed = (line, usual = ".") => fromListed(readQuestion(line, "", { usual }).value);
const oneOf = (step) => stepNamed(step).ask(dice(1, step, 0));

/** Key by key, each added to what the box then shows. */
function typedIn({ show, read }, keys) {
  return Array.from(keys).reduce((typed, key) => read(show(typed) + key), "");
}

function expectAccepted(asked) {
  const notation = typedNotationFor([asked]);
  const shown = showMaths(showAnswer(asked), asked);
  for (const typed of [typedIn(notation, visible(shown)), notation.read(shown)]) {
    expect(judge(asked.answer, typed), `${asked.text}: ${shown} as ${typed}`).toBe("right");
    expect(typed).toMatch(/^[ -~£−●]+$/);
  }
}

function inLanguage(messages) {
  i18n.loadAndActivate({ locale: "ar", messages });
}

afterEach(() => {
  setNotation("GB");
  i18n.loadAndActivate({ locale: "en", messages: {} });
});

describe.each(REGIONS)("in %s", (region) => {
  test("every step's answer is accepted when it is typed as it is shown", () => {
    setNotation(region);
    fc.assert(
      fc.property(seeds, (seed) =>
        OWN_TOPICS.forEach(([name, ask]) => expectAccepted(ask(dice(seed, name, 0)))),
      ),
      { numRuns: 2 },
    );
  });

  test("so is every kind of answer in a list", () => {
    setNotation(region);
    for (const line of [...EVERY_ANSWER.map(([one]) => one), "0.125 + 1", "A point = (3, 4)"])
      expectAccepted(listed(line));
  });

  test("1,250 and 1.250 each have both readings", () => {
    setNotation(region);
    for (const keys of ["1,250", "1.250"])
      for (const { answer } of [question("", 1250), question("", 5, 4)])
        expect(judge(answer, typedIn(TYPED_NUMBER, keys))).toBe("right");
  });
});

test("in Britain, every question, answer and line shows as the rules write it", () => {
  for (const asked of ownQuestions(10)) {
    const lines = explainAny(asked)?.lines.flatMap(({ maths }) => maths ?? []) ?? [];
    for (const text of [asked.text, showAnswer(asked), ...lines]) expect(showMaths(text, asked)).toBe(text);
  }
});

test.each([
  ["US", "6 × 7 | 17 ÷ 5 = 3 R 2 | $3.20"],
  ["DE", "6 · 7 | 17 : 5 = 3 R 2 | 3,20 €"],
  ["CH", "6 · 7 | 17 : 5 = 3 R 2 | Fr. 3.20"],
  ["FR", "6 × 7 | 17 ÷ 5 = 3 reste 2 | 3,20 €"],
  ["ES", "6 × 7 | 17 : 5 = 3 resto 2 | 3,20 €"],
  ["419", "6 × 7 | 17 ÷ 5 = 3 resto 2 | $3.20"],
  ["BR", "6 × 7 | 17 ÷ 5 = 3 resto 2 | R$ 3,20"],
  ["EG", "٦ × ٧ | ١٧ ÷ ٥ = ٣ (والباقي ٢) | ٣٫٢٠ جنيه"],
  ["TN", "6 × 7 | 17 ÷ 5 = 3 r 2 | 3,200 DT"],
  ["CN", "6 × 7 | 17 ÷ 5 = 3……2 | 3.20元"],
  ["PL", "6 · 7 | 17 : 5 = 3 r 2 | $3,20"],
])("%s writes %s", (region, example) => {
  expect(visible(notationExample(region))).toBe(example);
});

test.each([
  ["DE", "time-later", "3:40 + 35 min", "3:40 Uhr + 35 min"],
  ["FR", "time-later", "3:40 + 35 min = 4:15", "3 h 40 + 35 min = 4 h 15"],
  ["DE", "pence", "35p + 27p", "35 ct + 27 ct"],
  ["US", "change", "£5 − £3.20", "$5 − $3.20"],
  ["EG", "fractions-of", "3/4 of 20 = 15", "٣/٤ of ٢٠ = ١٥"],
  ["DE", "kilobytes", "3,000 kB in MB", "3 000 kB in MB"],
  ["BR", "kilobytes", "3 × 1,000 = 3,000", "3 × 1.000 = 3.000"],
  ["DE", "network", "/20 = 255.255.240.0", "/20 = 255.255.240.0"],
  ["EG", "read-byte", "128 + 16 = 144", "128 + 16 = 144"],
])("in %s, the step %s shows %s as %s", (region, step, text, shown) => {
  setNotation(region);
  expect([oneOf(step), stepNamed(step)].map((source) => visible(showMaths(text, source)))).toEqual([
    shown,
    shown,
  ]);
});

test.each([
  ["£5 - £3.20", ".", "£5 − £3,20", "£1,80"],
  ["2,5 · 4,1", ",", "2,5 · 4,1", "10,25"],
  ["0.125 + 1", ".", "0,125 + 1", "1,125"],
  ["1.250 m + 3 m", ",", "1.250 m + 3 m", "1253 m"],
  ["Three lots of 2.5 = 7.5", ".", "Three lots of 2.5", "7,5"],
  ["Which is more? [1.250 | 900] = 1.250", ",", "Which is more?", "1.250"],
])("in Germany, a teacher's %s keeps its meaning and its money", (line, mark, text, answer) => {
  setNotation("DE");
  const asked = listed(line, mark);
  expect([asked.text, showAnswer(asked)].map((one) => showMaths(one, asked))).toEqual([text, answer]);
});

test.each(["pence", "change"])("Practice asks a missed question of %s in the region's money", (step) => {
  setNotation("US");
  for (const asked of dealFrom(stepNamed(step), dice(1, step, 0), 60)) {
    const deck = { ...practice.preset.deck, ladder: [cardOf(toListed(asked))] };
    const [{ question: again }] = mathMagician.rules.start({ ...practice.preset, deck }, 1).queue;
    expect(showMaths(again.text, again)).toMatch(/[$¢]/);
    expect(again.answer).toEqual(asked.answer);
  }
});

test("words have the digits of the maths beside them", () => {
  setNotation("EG");
  expect(["count-5", "four-bits"].map((step) => inDigitsOf(stepNamed(step), "5"))).toEqual(["٥", "5"]);
});

test("a left-to-right mark keeps each Arabic number in its place", () => {
  setNotation("EG");
  expect(showMaths("8 − 2.5")).toBe("٨\u200e − ٢٫٥\u200e");
});

test("a question in Arabic words runs right to left, and one without a translation does not", () => {
  inLanguage({ "Simplify {fraction}": ["بسّط ", ["fraction"]] });
  expect(written("Simplify 6/8 → ")).toMatchObject({ text: "بسّط 6/8 ← ", dir: "rtl" });
  expect(["7/10 as a decimal", "6 < 8"].map((text) => written(text).dir)).toEqual(["ltr", "ltr"]);
});

test("a unit may be typed in the page's language", () => {
  inLanguage({ cm: ["سم"], m: ["م"], mm: ["مم"], bytes: ["بايت"], bits: ["بت"] });
  setNotation("EG");
  expect(visible(showMaths("3 m = ? cm"))).toBe("٣ م = ? سم");
  for (const step of ["lengths", "text-size"]) expectAccepted(oneOf(step));
});

test("only the arcade's own Yes and No are translated", () => {
  inLanguage({ No: ["لا"] });
  expect([oneOf("overflow"), listed("Is 9 prime? = No")].map((asked) => showGiven("No", asked))).toEqual([
    "لا",
    "No",
  ]);
});

test.each([
  ["DE", "add-decimals", "4,3", "4.3", "4,3"],
  ["EG", "add-decimals", "4.3", "4.3", "٤٫٣"],
  ["EG", "bits-to-hex", "٥C", "5C", "5C"],
  ["DE", "network", "10.0.0.0", "10.0.0.0", "10.0.0.0"],
  ["DE", "time-later", "4.15", "4.15", "4.15"],
  ["FR", "time-later", "4 h 15 min", "4:15", "4h15"],
  ["CN", "remainders", "3余2", "3r2", "3余2"],
  ["DE", "pence", "62 €", "62 £", "62 €"],
])("in %s, at the step %s, the keys %s make the move %s and show %s", (region, step, keys, move, shown) => {
  setNotation(region);
  const notation = typedNotationFor([oneOf(step)]);
  expect([typedIn(notation, keys), notation.show(move)]).toEqual([move, shown]);
});

test.each([
  ["DE", "pence", "Cent"],
  ["US", "pence", "cents"],
  ["FR", "pence", "centimes"],
  ["BR", "pence", "centavos"],
  ["DE", "change", "Euro"],
  ["BR", "change", "reais"],
  ["MX", "change", "pesos"],
])("in %s, the answer of %s may be typed with %s", (region, step, word) => {
  setNotation(region);
  const asked = oneOf(step);
  const keys = `${TYPED_NUMBER.show(asked.answer.written)} ${word}`;
  const notation = typedNotationFor([asked]);
  expect(judge(asked.answer, typedIn(notation, keys))).toBe("right");
  expect(notation.show(typedIn(notation, keys))).toBe(keys.toLowerCase());
});

test("a teacher's sum that keeps its point has an answer with a point", () => {
  setNotation("DE");
  const asked = listed("1.250 kg + 2 kg = 3.25 kg");
  expect([asked.text, showAnswer(asked)].map((text) => visible(showMaths(text, asked)))).toEqual([
    "1.250 kg + 2 kg",
    "3.25 kg",
  ]);
});

test.each([
  ["FR", "1€50"],
  ["CN", "1元5角"],
  ["GB", "1£50"],
])("in %s, one and a half may be typed as %s", (region, keys) => {
  setNotation(region);
  const step = stepNamed("change");
  const asked = Array.from({ length: 500 }, (_, seed) => step.ask(dice(seed, "change", 0))).find(
    ({ answer }) => answer.written === "1.50",
  );
  expect(judge(asked.answer, typedIn(typedNotationFor([asked]), keys))).toBe("right");
});
