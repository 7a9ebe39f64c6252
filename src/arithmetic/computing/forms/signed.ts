import type { Line } from "../../explaining/explanation.ts";
import { assume, inBits, inDecimal, type Form, type Problem } from "../problem.ts";
import {
  asSigned,
  BINARY,
  binary,
  bitRow,
  bitsOf,
  BYTE,
  chain,
  columns,
  grouped,
  SIGNED_PLACES,
  valueOf,
} from "../writing.ts";
import { columnSum, operandsOf } from "./adding.ts";
import { onesIn, toBits } from "./bases.ts";

const SIGN = 0x80;
const SIGNED = { kind: "signed" } as const;

function readSigned(byte: number): Problem {
  const value = asSigned(byte);
  const terms = onesIn(byte).map((place) => grouped(asSigned(place)));
  return {
    ...inDecimal(value),
    lines: [
      { reason: value < 0 ? "leftIsNegative" : "leftIsZero" },
      terms.length > 1
        ? { reason: "addPlaces", maths: chain(terms.join(" + "), grouped(value)) }
        : { reason: "onePlaceOn" },
    ],
    picture: columns([bitRow("given", "", byte)], SIGNED_PLACES),
    slips: value < 0 ? { signAsPlus: String(byte), signAndSize: String(SIGN - byte) } : {},
  };
}

function negated(byte: number): Problem {
  return {
    ...inBits(-byte),
    row: SIGNED,
    lines: [
      { reason: "flipAll", maths: `NOT ${binary(byte)} = ${binary(~byte)}` },
      { reason: "thenAddOne", maths: `${binary(~byte)} + 1 = ${binary(-byte)}` },
    ],
    picture: columns(
      [bitRow("given", "", byte), bitRow("given", "NOT", ~byte), bitRow("result", "+ 1", -byte)],
      SIGNED_PLACES,
    ),
    slips: { forgotAddOne: bitsOf(~byte), signAndSize: bitsOf(byte ^ SIGN) },
  };
}

function toSigned(value: number): Problem {
  assume(value !== 0 && value === asSigned(value));
  if (value > 0) {
    const plain = toBits(value);
    const picture = columns([bitRow("result", String(value), value)], SIGNED_PLACES);
    return { ...plain, row: SIGNED, lines: [{ reason: "leftIsZero" }, ...plain.lines], picture };
  }
  // No byte of two's complement holds +128, so it cannot be negated.
  if (value === -SIGN)
    return {
      ...inBits(value),
      row: SIGNED,
      lines: [{ reason: "onePlace" }, { reason: "onePlaceOn" }],
      picture: columns([bitRow("result", grouped(value), value)], SIGNED_PLACES),
    };
  const flipped = negated(-value);
  const first: Line = { reason: "positiveFirst", maths: chain(-value, binary(-value)) };
  return { ...flipped, lines: [first, ...flipped.lines] };
}

function difference(first: string, second: string): Problem {
  const [a, b] = [valueOf(first), valueOf(second)];
  return {
    ...inBits(a - b),
    ...operandsOf(first, "−", second),
    row: SIGNED,
    lines: [
      { reason: "negateSecond", maths: `${binary(~b)} + 1 = ${binary(-b)}` },
      { reason: "addNegated" },
      { reason: "checkInDecimal", maths: `${a} − ${b} = ${grouped(a - b)}` },
    ],
    picture: columnSum(a, -b & BYTE),
    slips: { forgotAddOne: bitsOf(a + ~b) },
  };
}

export const TWOS_COMPLEMENT: readonly Form[] = [
  [new RegExp(`^Two’s complement (${BINARY}) in decimal$`), (bits) => readSigned(valueOf(bits))],
  [
    new RegExp(`^Negate (${BINARY}) in two’s complement$`),
    (bits) => ({ ...negated(valueOf(bits)), ...operandsOf(bits, "") }),
  ],
  [/^(−?\d+) in two’s complement$/, (value) => toSigned(valueOf(value))],
  [new RegExp(`^(${BINARY}) − (${BINARY}) in two’s complement$`), difference],
];
