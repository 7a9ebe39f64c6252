import fc from "fast-check";
import { expect, test } from "vitest";
import { bitQuestion } from "../computing/forms/solve.ts";
import { BIT_SLIPS } from "../computing/problem.ts";
import { BIT_STEPS } from "../computing/steps/worlds.ts";
import { fromListed } from "../listed.ts";
import { explainAny } from "./explain.ts";
import { anySlipIn } from "./slips.ts";
import { ASKING_STEPS } from "./steps.ts";
import { readTopics, topicsAmong, writeTopics } from "./topics.ts";
import { readFileSync } from "node:fs";
import { digestOfStep } from "../../../tests/support/step-digests.ts";

const SLIPS = [
  ["92 in 8 bits", "00111010", "reversedBits"],
  ["0001 0011₂ in decimal", "200", "reversedBits"],
  ["5C₁₆ in 8 bits", "11000101", "swappedNibbles"],
  ["23₁₆ in decimal", "23", "hexAsDecimal"],
  ["0110₂ + 0011₂", "0101", "droppedCarries"],
  ["0001 0110₂ shifted left by 1", "00001011", "wrongDirection"],
  ["−45 in two’s complement", "11010010", "forgotAddOne"],
  ["−45 in two’s complement", "10101101", "signAndSize"],
  ["Two’s complement 1001 1100₂ in decimal", "156", "signAsPlus"],
  ["Two’s complement 1001 1100₂ in decimal", "−28", "signAndSize"],
  ["1110 0100₂ shifted right by 2, keeping its sign", "00111001", "zerosForSign"],
  ["0101 1100₂ AND 0000 1111₂", "01011111", "otherGate"],
  ["The AND mask that clears only the bits worth 8 and 2", "00001010", "invertedMask"],
  ["40 × 30 pixels of 4 bits each, in bytes", "4,800", "bitsForBytes"],
  ["3 KiB in bytes", "3000", "otherThousand"],
  ["The network address of 192.168.1.201/27", "192.168.1.223", "otherEnd"],
  ["Usable hosts in a /27", "32", "allAreHosts"],
  ["The prefix length of the smallest subnet for 63 hosts", "26", "allAreHosts"],
];

test.each(SLIPS)("%s answered with %s is the slip %s", (text, given, slip) => {
  expect(anySlipIn(bitQuestion(text), given)).toBe(slip);
});

test("each slip has an example above", () => {
  expect(new Set(SLIPS.map(([, , slip]) => slip))).toEqual(new Set(BIT_SLIPS));
});

test.each([
  ["92 in 8 bits", "01011101"],
  ["129 in 8 bits", "10000001"],
  ["81₁₆ in 8 bits", "00011001"],
  // Both swapped and reversed.
  ["69₁₆ in 8 bits", "10010110"],
])("%s answered with %s is no known slip", (text, given) => {
  expect(anySlipIn(bitQuestion(text), given)).toBeUndefined();
});

test("a list's question that only looks like one of the course breaks nothing", () => {
  const numbers = fc.array(fc.oneof(fc.nat(40), fc.nat(), fc.constant("9".repeat(30))), {
    minLength: 9,
    maxLength: 9,
  });
  fc.assert(
    fc.property(fc.constantFrom(...BIT_STEPS), numbers, ({ example }, others) => {
      const text = example.replace(/\d+(?![\d ]*[₂₁])/g, () => String(others.pop()));
      const question = fromListed({ text, answer: "0.123" });
      expect([explainAny(question), anySlipIn(question, "5")]).toEqual([undefined, undefined]);
    }),
    { numRuns: 300 },
  );
});

test.each([
  { text: "0000₂ in decimal", answer: "0" },
  { text: "0 in 4 bits", answer: "0000", kind: "binary" },
  { text: "20 in 4 bits", answer: "0100", kind: "binary" },
  { text: "Two’s complement 0000 0000₂ in decimal", answer: "0" },
  { text: "7 bits in bytes", answer: "0.875" },
  { text: "300 in hex", answer: "12C", kind: "hex" },
  { text: "200 shifted left by 3, in decimal", answer: "1600" },
  { text: "300 shifted right by 2, in decimal", answer: "75" },
  {
    text: "Are 10.0.1.5 and 10.0.2.200 on the same /25 network?",
    answer: "No",
    kind: "choice",
    choices: ["Yes", "No"],
  },
  { text: "‘A’ in ASCII, if ‘F’ is 70", answer: "01000001", kind: "binary" },
  { text: "0 in two’s complement", answer: "00000000", kind: "binary" },
  { text: "200 in two’s complement", answer: "11001000", kind: "binary" },
])("a list's $text gets no false working", (listed) => {
  expect(explainAny(fromListed(listed))).toBeUndefined();
});

test("any choice of steps reads back as it was written", () => {
  fc.assert(
    fc.property(fc.subarray([...ASKING_STEPS.keys()], { minLength: 1 }), (steps) => {
      const topics = topicsAmong(steps);
      expect(topics.flat()).toEqual(steps);
      expect(readTopics(writeTopics(topics))).toEqual(topics);
    }),
    { numRuns: 40 },
  );
});

test("a world stands for its steps, and an unknown name is refused", () => {
  expect(writeTopics(readTopics("times-7, umask,chmod,read-permissions"))).toBe("vault,times-7");
  expect(["", "moon,", "moon,mars"].map(readTopics)).toEqual([undefined, undefined, undefined]);
});

test("every step still asks what it was released with", () => {
  const digests = Object.fromEntries([...ASKING_STEPS].map(([id, step]) => [id, digestOfStep(step)]));
  expect(digests).toEqual(JSON.parse(readFileSync("tests/frozen/steps.json", "utf8")));
});
