import type { BitReason } from "../../explaining/bit-reasons.ts";
import type { Columns, Line } from "../../explaining/explanation.ts";
import { assume, inBits, inDecimal, inHex, type Form, type Problem } from "../problem.ts";
import {
  BINARY,
  binary,
  bitRow,
  bitsOf,
  chain,
  columns,
  hex,
  placeValues,
  reversed,
  termsOf,
  valueOf,
  widthOf,
} from "../writing.ts";

const NIBBLE_PLACES = placeValues(4);

function swapped(byte: number): number {
  return ((byte & 15) << 4) | (byte >> 4);
}

/** The working has no words for a number with no ones, or with too many bits. */
export function onesIn(value: number, width = 8): readonly number[] {
  assume(value > 0 && value < 1 << width);
  return termsOf(value);
}

export function toBits(value: number, width = 8): Problem {
  const terms = onesIn(value, width);
  return {
    ...inBits(value, width),
    lines: [
      terms.length > 1
        ? { reason: "largestFirst", maths: chain(value, terms.join(" + ")) }
        : { reason: "onePlace" },
      { reason: terms.length > 1 ? "onesThere" : "onePlaceOn" },
    ],
    picture: columns([bitRow("result", String(value), value, width)], placeValues(width)),
    slips: { reversedBits: reversed(bitsOf(value, width)) },
  };
}

export function fromBits(value: number, width = 8): Problem {
  const terms = onesIn(value, width);
  return {
    ...inDecimal(value),
    lines: [
      terms.length > 1
        ? { reason: "addPlaces", maths: chain(terms.join(" + "), value) }
        : { reason: "onePlaceOn" },
    ],
    picture: columns([bitRow("given", "", value, width)], placeValues(width)),
    slips: { reversedBits: String(parseInt(reversed(bitsOf(value, width)), 2)) },
  };
}

function digitToBits(reason: BitReason, digit: number): Line {
  return {
    reason,
    maths: chain(
      hex(digit, 1),
      digit > 9 ? digit : "",
      termsOf(digit).length > 1 ? termsOf(digit).join(" + ") : "",
      binary(digit, 4),
    ),
  };
}

function inNibbles(role: "given" | "result", byte: number): Columns {
  return columns(
    [bitRow(role, role === "result" ? hex(byte) : "", byte)],
    [...NIBBLE_PLACES, ...NIBBLE_PLACES],
  );
}

export function hexToBits(byte: number): Problem {
  return {
    ...inBits(byte),
    row: { kind: "hex" },
    lines: [digitToBits("leftDigit", byte >> 4), digitToBits("rightDigit", byte & 15)],
    picture: inNibbles("result", byte),
    slips: {
      reversedBits: reversed(bitsOf(byte)),
      swappedNibbles: bitsOf(swapped(byte)),
      ...asIfDecimal(byte, bitsOf),
    },
  };
}

function asIfDecimal(byte: number, write: (value: number) => string): Problem["slips"] {
  const value = Number(byte.toString(16).replace(/[a-f]/g, "?"));
  return Number.isNaN(value) ? {} : { hexAsDecimal: write(value) };
}

function hexDigitToBits(digit: number): Problem {
  return {
    ...toBits(digit, 4),
    row: { kind: "hex" },
    lines: [digitToBits("oneDigit", digit)],
    picture: columns([bitRow("result", hex(digit, 1), digit, 4)], NIBBLE_PLACES),
  };
}

function bitsToHex(byte: number): Problem {
  const line = (reason: BitReason, digit: number): Line => ({
    reason,
    maths: chain(
      binary(digit, 4),
      termsOf(digit).length > 1 ? termsOf(digit).join(" + ") : "",
      digit > 9 ? digit : "",
      hex(digit, 1),
    ),
  });
  return {
    ...inHex(byte),
    lines: [line("leftNibble", byte >> 4), line("rightNibble", byte & 15)],
    picture: inNibbles("given", byte),
    slips: {
      swappedNibbles: swapped(byte).toString(16),
      reversedBits: parseInt(reversed(bitsOf(byte)), 2).toString(16),
    },
  };
}

function lettersIn(byte: number): readonly number[] {
  return [...new Set([byte >> 4, byte & 15])].filter((digit) => digit > 9);
}

function hexToDecimal(byte: number): Problem {
  const [left, right] = [byte >> 4, byte & 15];
  return {
    ...inDecimal(byte),
    lines: [
      ...lettersIn(byte).map((digit): Line => ({
        reason: "letterValue",
        maths: chain(hex(digit, 1), digit),
      })),
      { reason: "leftSixteens", maths: `${left} × 16 = ${16 * left}` },
      { reason: "addRightDigit", maths: `${16 * left} + ${right} = ${byte}` },
    ],
    slips: { hexAsDecimal: String(10 * left + right), swappedNibbles: String(swapped(byte)) },
  };
}

function decimalToHex(byte: number): Problem {
  return {
    ...inHex(byte),
    lines: [
      { reason: "howManySixteens", maths: `${byte} = ${byte >> 4} × 16 + ${byte & 15}` },
      ...lettersIn(byte).map((digit): Line => ({ reason: "asLetter", maths: chain(digit, hex(digit, 1)) })),
    ],
    slips: { swappedNibbles: swapped(byte).toString(16) },
  };
}

export const BASES: readonly Form[] = [
  [/^(\d+) in ([48]) bits$/, (value, width) => toBits(Number(value), Number(width))],
  [new RegExp(`^(${BINARY}) in decimal$`), (bits) => fromBits(valueOf(bits), widthOf(bits))],
  [/^([\dA-F]₁₆) in 4 bits$/, (digit) => hexDigitToBits(valueOf(digit))],
  [/^([\dA-F]{2}₁₆) in 8 bits$/, (byte) => hexToBits(valueOf(byte))],
  [new RegExp(`^(${BINARY}) in hex$`), (bits) => bitsToHex(valueOf(bits))],
  [/^([\dA-F]{2}₁₆) in decimal$/, (byte) => hexToDecimal(valueOf(byte))],
  [/^(\d+) in hex$/, (byte) => decimalToHex(Number(byte))],
];
