import type { Line } from "../../explaining/explanation.ts";
import { raised } from "../../numbers/notation.ts";
import { assume, inBits, inDecimal, type Form, type Problem } from "../problem.ts";
import {
  asSigned,
  BINARY,
  bitRow,
  bitsOf,
  BYTE,
  columns,
  grouped,
  OPERAND,
  placeValues,
  SIGNED_PLACES,
  valueOf,
} from "../writing.ts";
import { inBitsFirst, operandsOf, rowFor } from "./adding.ts";

function factor(places: number): string {
  return places === 1 ? "2" : `2${raised(String(places))}`;
}

function doubling(value: number, places: number): readonly Line[] {
  const product = value << places;
  const doubled = { reason: "doubles", maths: `${value} × ${factor(places)} = ${grouped(product)}` } as const;
  const lost = `${grouped(product)} − ${grouped(product & ~BYTE)} = ${product & BYTE}`;
  return product > BYTE ? [doubled, { reason: "fallOff", maths: lost }] : [doubled];
}

function halving(value: number, places: number): Line {
  const [quotient, rest] = [value >> places, value & ((1 << places) - 1)];
  return rest === 0
    ? { reason: "halves", maths: `${grouped(value)} ÷ ${factor(places)} = ${grouped(quotient)}` }
    : {
        reason: "halvesDown",
        maths: `${grouped(value)} = ${grouped(quotient)} × ${factor(places)} + ${rest}`,
      };
}

function shift(operand: string, side: string, by: string): Problem {
  const [value, places, isLeft] = [valueOf(operand), Number(by), side === "left"];
  assume(value <= BYTE);
  const [left, right] = [(value << places) & BYTE, value >> places];
  const [result, otherWay] = isLeft ? [left, right] : [right, left];
  const meaning = isLeft ? doubling(value, places) : [halving(value, places)];
  const picture = columns(
    [bitRow("given", String(value), value), bitRow("result", String(result), result)],
    placeValues(8),
  );
  if (/^\d+$/.test(operand))
    return {
      ...inDecimal(result),
      lines: meaning,
      picture,
      slips: { wrongDirection: String(isLeft ? right : value << places) },
    };
  return {
    ...inBits(result),
    ...operandsOf(operand, ""),
    ...rowFor(operand),
    lines: [...inBitsFirst(operand), { reason: isLeft ? "moveLeft" : "moveRight" }, ...meaning],
    picture,
    slips: { wrongDirection: bitsOf(otherWay) },
  };
}

function arithmeticShift(operand: string, by: string): Problem {
  const [value, places] = [asSigned(valueOf(operand)), Number(by)];
  const result = value >> places;
  return {
    ...inBits(result),
    ...operandsOf(operand, ""),
    row: { kind: "signed" },
    lines: [{ reason: "signFills" }, halving(value, places)],
    picture: columns(
      [bitRow("given", grouped(value), value), bitRow("result", grouped(result), result)],
      SIGNED_PLACES,
    ),
    slips: { wrongDirection: bitsOf(value << places), zerosForSign: bitsOf(valueOf(operand) >> places) },
  };
}

export const SHIFTS: readonly Form[] = [
  [new RegExp(String.raw`^(${OPERAND}|\d+) shifted (left|right) by (\d)(?:, in decimal)?$`), shift],
  [new RegExp(String.raw`^(${BINARY}) shifted right by (\d), keeping its sign$`), arithmeticShift],
];
