// A question about bits is only its text. Its answer, its working and its slips are all worked out from that.
import type { Answer } from "../answers/answer.ts";
import type { BitRow, WayToAnswer } from "../explaining/explanation.ts";
import { exact } from "../numbers/exact.ts";
import { binary, bitsOf, grouped, hex } from "./writing.ts";

export const BIT_SLIPS = [
  "reversedBits",
  "swappedNibbles",
  "hexAsDecimal",
  "droppedCarries",
  "wrongDirection",
  "forgotAddOne",
  "signAsPlus",
  "signAndSize",
  "zerosForSign",
  "otherGate",
  "invertedMask",
  "bitsForBytes",
  "otherThousand",
  "otherEnd",
  "allAreHosts",
] as const;
export type BitSlip = (typeof BIT_SLIPS)[number];

/** What a row of switches stands for. A `channel` is one of the three bytes of a colour. */
export type RowKind =
  | { readonly kind: "unsigned" | "signed" | "hex" | "permissions" | "mix" }
  | { readonly kind: "channel"; readonly colour: readonly number[]; readonly channel: number };

export interface Solution {
  readonly answer: Answer;
  /** As the working writes it: `0101 1100₂`, `/26`. */
  readonly shown: string;
}

export interface Problem extends WayToAnswer, Solution {
  /** What each wrong method gives, as it would be entered. */
  readonly slips?: Partial<Record<BitSlip, string>>;
  /** Without it, the switches are plain binary. */
  readonly row?: RowKind;
  /** They stand over the switches, column by column. */
  readonly operands?: readonly BitRow[];
}

/** The questions that match a pattern, and how one is solved from the pattern's groups. */
export type Form = readonly [pattern: RegExp, solve: (...parts: string[]) => Problem];

/** A list's question may have one of the forms, with numbers of which the working would not be true. */
export function assume(holds: boolean): void {
  if (!holds) throw new RangeError("The working does not suit these numbers.");
}

export function inBits(value: number, width = 8): Solution {
  return { answer: { kind: "binary", digits: bitsOf(value, width) }, shown: binary(value, width) };
}

export function inHex(value: number): Solution {
  return { answer: { kind: "hex", digits: hex(value).slice(0, 2) }, shown: hex(value) };
}

export function inDecimal(value: number): Solution {
  return { answer: exact(BigInt(value)), shown: grouped(value) };
}

export function inUnits(value: number, unit: string): Solution {
  return {
    answer: { kind: "quantity", value: exact(BigInt(value)), written: String(value), unit },
    shown: `${grouped(value)} ${unit}`,
  };
}

export function yesOrNo(isYes: boolean): Solution {
  const right = isYes ? "Yes" : "No";
  return { answer: { kind: "choice", choices: ["Yes", "No"], right }, shown: right };
}
