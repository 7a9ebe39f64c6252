import { expect, test } from "vitest";
import { readQuestion } from "./question.ts";

test.each([
  ["Find x if x + 6 = 10", { text: "Find x if x + 6 = 10", answer: "4", key: "worked out" }],
  ["If x = 3, find x + 2 = 5", { text: "If x = 3, find x + 2", answer: "5" }],
  ["If b = 5, what is 2b? = 10", { text: "If b = 5, what is 2b?", answer: "10" }],
  ["What is 2b when b = 5 -> 10", { text: "What is 2b when b = 5", answer: "10" }],
  ["Centimetres in 2 m = 200", { text: "Centimetres in 2 m", answer: "200" }],
  ["Find m if 3m = 12", { text: "Find m if 3m = 12", answer: "4" }],
  ["The binary for 5 = 101", { kind: "binary" }],
  ["Sides in a hexagon = 6", { answer: "6" }],
  ["Simplify 6:45 = 2:15", { kind: "word" }],
  ["Simplify 2p + 3p = 5p", { answer: "5p", kind: "word" }],
  ["The prime factors of 6 = 2,3", { warning: expect.stringContaining("write 2 and 3") }],
  ["Roman numeral X = 10", { text: "Roman numeral X", answer: "10" }],
  ["Round 4,567 to the nearest 100 = 4,600", { answer: "4600" }],
  ["What is the value of 6*7? = 42", { key: "checked" }],
  ["Round 6 x 7 to the nearest ten = 40", { answer: "40", key: "trusted" }],
  [
    "Tom works out 6 x 7. What does he get? = 43",
    { answer: "43", warning: expect.stringContaining("is 42") },
  ],
  ["1 m + 20 cm = 120 cm", { answer: "120", unit: "cm", key: "checked" }],
  ["25% of £80", { answer: "20", unit: "£" }],
  ["£10 ÷ 3 = £3.33", { answer: "3.33", key: "trusted" }],
  ["2p + 3 = 9", { text: "2p + 3 = 9", answer: "3" }],
  ["3:30 + 0:45", { answer: "4:15", kind: "time" }],
  ["12:12 + 20:10", { text: "12 ÷ 12 + 20 ÷ 10", answer: "3" }],
  ["What is binary 1010 in decimal? = 10", { answer: "10", key: "trusted" }],
  ["Simplify the ratio 6:20 = 3:10", { kind: "word" }],
  ["Three hundred and a hundred = 4 hundred", { kind: "word" }],
  ["2, 4, 6, ? = 8", { text: "2, 4, 6, ?", answer: "8" }],
  ["5 ☐ 7 = <", { choices: ["<", "=", ">"], answer: "<" }],
  ["What is the capital of Peru? Lima", { answer: "Lima", kind: "word" }],
  ["6 x 7 [41 | 42 | 43]", { answer: "42", key: "worked out" }],
  [String.raw`$2\frac{1}{2} + \sqrt{\frac{1}{4}}$`, { answer: "3" }],
  [
    String.raw`It costs $3 and $4, so \(3 + 4\) dollars = 7`,
    { text: "It costs $3 and $4, so 3 + 4 dollars" },
  ],
])("%s", (line, expected) => {
  expect(readQuestion(line)).toMatchObject({ value: expected });
});

test.each([
  ["What is 2b when b = 5", "equals sign is part of the question"],
  ["Evaluate 3a + 2 for a = 4", "equals sign is part of the question"],
  ["Diameter of a circle with r = 7", "equals sign is part of the question"],
  ["What number times 6 = 42", "equals sign is part of the question"],
  ["5 m = ? cm", "equals sign is part of the question"],
  ["Which is bigger? 7 or 9", "Give its answer"],
  ["Is 7 odd? Yes or no", "Give its answer"],
  ["If x = 3, y = 4", "equals sign is part of the question"],
  ["Half of ? = 6", "equals sign is part of the question"],
  ["True or false: 3 + 4 = 8", "equals sign is part of the question"],
  ["The side of a square if area = 49", "equals sign is part of the question"],
  ["How many are left? Show your working.", "Give its answer"],
  ["What is the value of 6*7? = 43", "6 × 7 is 42"],
  ["What is x if 3x = 12? = 5", "is 4"],
  ["£3.50 + £1.20 = £4.80", "is £4.70"],
  ["50p + 20p = 60p", "is 70p"],
  ["1 m + 20 cm", "Give its answer"],
  ["17 ÷ 5 = 3 r 1", "is 3 r 2"],
  ["3:30 + 1:45", "times or divisions"],
  ["255 in hex = FE", "is FF"],
  ["6 x 7 [41 | 42] = 41", "6 × 7 is 42"],
  ["Which is prime? [4 | 7] = 5", "not among its choices"],
  ["Look at the picture. How many? = 4", "needs a picture"],
  [String.raw`$\int x$ = 2`, "LaTeX"],
  [`Explain it = ${"word ".repeat(9)}`, "too long to type"],
])("%s is a problem: %s", (line, problem) => {
  expect(readQuestion(line).problem).toContain(problem);
});
