import { nth } from "../../../core/nth.ts";
import type { Line } from "../../explaining/explanation.ts";
import { raised } from "../../numbers/notation.ts";
import { assume, inBits, inDecimal, type Form, type Problem } from "../problem.ts";
import { BINARY, binary, bitRow, chain, grouped, valueOf } from "../writing.ts";
import { fromBits, hexToBits, toBits } from "./bases.ts";

export const CHANNELS = ["red", "green", "blue"] as const;
const CHOICES = 4;
/** A capital's code and its small letter's differ in this bit alone. */
const CASE = 32;

function countingOn(known: string, wanted: string): Line {
  const [from, to] = [known.charCodeAt(0), wanted.charCodeAt(0)];
  assume(to >= from);
  return { reason: "codesInOrder", maths: `‘${wanted}’ = ‘${known}’ + ${to - from} = ${to}` };
}

function codeOf(wanted: string, known: string): Problem {
  const bits = toBits(wanted.charCodeAt(0));
  return { ...bits, lines: [countingOn(known, wanted), ...bits.lines] };
}

/** The choices are two letters side by side, each as a capital and as a small letter. */
function letterOf(written: string, known: string): Problem {
  const code = valueOf(written);
  const first = ((code & ~CASE) - 1) | 1;
  const choices = Array.from({ length: CHOICES }, (_, at) =>
    String.fromCharCode(first + (at % 2) + (at < 2 ? 0 : CASE)),
  );
  const right = String.fromCharCode(code);
  const { lines, picture } = fromBits(code);
  return {
    answer: { kind: "choice", choices, right },
    shown: `‘${right}’`,
    lines: [...lines, countingOn(known, right)],
    picture,
  };
}

function mix(...levels: readonly string[]): Problem {
  const [red = 0, green = 0, blue = 0] = levels.map(Number);
  const byte = (red << 5) | (green << 2) | blue;
  return {
    ...inBits(byte),
    shown: `${binary(red, 3).slice(0, -1)} ${binary(green, 3).slice(0, -1)} ${binary(blue, 2)}`,
    row: { kind: "mix" },
    lines: [
      { reason: "redBits", maths: chain(red, binary(red, 3)) },
      { reason: "greenBits", maths: chain(green, binary(green, 3)) },
      { reason: "blueBits", maths: chain(blue, binary(blue, 2)) },
    ],
    picture: {
      kind: "columns",
      groups: [3, 3, 2],
      places: Array.from("42142121"),
      rows: [bitRow("result", "", byte)],
    },
  };
}

function channelOf(name: string, ...pairs: readonly string[]): Problem {
  const channel = CHANNELS.findIndex((one) => one === name);
  const colour = pairs.map((pair) => parseInt(pair, 16));
  const bits = hexToBits(nth(colour, channel));
  return {
    ...bits,
    row: { kind: "channel", colour, channel },
    lines: [{ reason: "colourPairs" }, ...bits.lines],
  };
}

export function powerOfTwo(bits: number): string {
  return `2${raised(String(bits))}`;
}

/** The fewest bits that have so many patterns. */
export function bitsFor(count: number): number {
  return 32 - Math.clz32(count - 1);
}

export function between(count: number): string {
  return `${powerOfTwo(bitsFor(count) - 1)} < ${grouped(count)} ≤ ${powerOfTwo(bitsFor(count))}`;
}

export const ENCODING: readonly Form[] = [
  [/^‘(\w)’ in ASCII, if ‘(\w)’ is \d+$/, codeOf],
  [new RegExp(String.raw`^(${BINARY}) as a letter, if ‘(\w)’ is \d+$`), letterOf],
  [/^Red ([0-7]), green ([0-7]), blue ([0-3]), as RRRGGGBB$/, mix],
  [/^The (red|green|blue) of #([\dA-F]{2})([\dA-F]{2})([\dA-F]{2})$/, channelOf],
  [
    /^How many colours can (\d+) bits give\?$/,
    (bits) => ({
      ...inDecimal(1 << Number(bits)),
      lines: [
        { reason: "eachBitDoubles", maths: chain(powerOfTwo(Number(bits)), grouped(1 << Number(bits))) },
      ],
    }),
  ],
  [
    /^The fewest bits for (\d+) colours$/,
    (count) => ({
      ...inDecimal(bitsFor(Number(count))),
      lines: [{ reason: "enoughPatterns", maths: between(Number(count)) }],
    }),
  ],
];
